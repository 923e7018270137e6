BEGIN;
CREATE TABLE goose_db_version (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
CREATE TABLE tables (
    id      TEXT PRIMARY KEY,
    game    TEXT NOT NULL,
    title   TEXT NOT NULL,
    invite  TEXT NOT NULL,
    created INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE tokens (
    table_id TEXT NOT NULL REFERENCES tables,
    seat     TEXT NOT NULL,
    hash     BLOB NOT NULL,
    PRIMARY KEY (table_id, seat)
) STRICT, WITHOUT ROWID;
CREATE TABLE events (
    table_id TEXT NOT NULL REFERENCES tables,
    seq      INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    version  INTEGER NOT NULL,
    seat     TEXT NOT NULL,
    at       INTEGER NOT NULL,
    data     TEXT NOT NULL,
    move     INTEGER NOT NULL,
    key      TEXT NOT NULL,
    PRIMARY KEY (table_id, seq)
) STRICT, WITHOUT ROWID;
CREATE TABLE texts (
    table_id TEXT NOT NULL REFERENCES tables,
    id       INTEGER NOT NULL,
    author   TEXT NOT NULL,
    words    TEXT NOT NULL,
    PRIMARY KEY (table_id, id)
) STRICT, WITHOUT ROWID;
INSERT INTO goose_db_version VALUES (1,0,1,'2026-12-25 06:34:45');
INSERT INTO goose_db_version VALUES (2,1,1,'2026-12-25 06:34:45');
INSERT INTO tables VALUES ('o42nupcup6gd','inflorenza','','luwothadx7puclpvl5np',1798180485543);
INSERT INTO tokens VALUES ('o42nupcup6gd','p1',X'146DB51505B07129918021BE2F9AADE0597C73F24905297DE66EAB045C14A5DB');
INSERT INTO tokens VALUES ('o42nupcup6gd','p2',X'0EF4A39920EB4594C60B911C4DE5E77A01A0575B91DB9F3F0924CEB1FBF47C0C');
INSERT INTO tokens VALUES ('o42nupcup6gd','p3',X'D48E6548A72C7C5B3EE082E5657C04913D5AFFA94EB2B6438B0183D02FF85560');
INSERT INTO events VALUES ('o42nupcup6gd',1,'seat-taken',1,'p1',1798180485543,'{"seat":"p1","name":"text:1","host":true}',1,'');
INSERT INTO events VALUES ('o42nupcup6gd',2,'seat-taken',1,'p2',1798180485549,'{"seat":"p2","name":"text:2"}',2,'');
INSERT INTO events VALUES ('o42nupcup6gd',3,'seat-taken',1,'p3',1798180485554,'{"seat":"p3","name":"text:3"}',3,'');
INSERT INTO events VALUES ('o42nupcup6gd',4,'said',1,'p2',1798180485558,'{"text":"text:4"}',4,'');
INSERT INTO events VALUES ('o42nupcup6gd',5,'confidant-chosen',1,'p1',1798180485564,'{"seat":"p2"}',5,'after 4');
INSERT INTO events VALUES ('o42nupcup6gd',6,'confidant-chosen',1,'p1',1798180485567,'{"seat":"p1"}',6,'after 5');
INSERT INTO events VALUES ('o42nupcup6gd',7,'session-opened',1,'p1',1798180485572,'{"session":1,"first":"p1"}',7,'after 6');
INSERT INTO events VALUES ('o42nupcup6gd',8,'turn-began',1,'p1',1798180485572,'{"turn":"turn7","number":1,"seat":"p1"}',7,'');
INSERT INTO events VALUES ('o42nupcup6gd',9,'character-begun',1,'p1',1798180485575,'{"seat":"p1","character":"ch9","blanks":["s9-2"]}',9,'after 8');
INSERT INTO events VALUES ('o42nupcup6gd',10,'sentence-written',1,'p1',1798180485575,'{"seat":"p1","id":"s9-2","kind":"creation","text":"text:5"}',9,'');
INSERT INTO events VALUES ('o42nupcup6gd',11,'conflict-opened',1,'p1',1798180485576,'{"conflict":"c11-2","seat":"p1"}',11,'after 10');
INSERT INTO events VALUES ('o42nupcup6gd',12,'side-formed',1,'p1',1798180485576,'{"side":"side11","leader":"p1"}',11,'');
INSERT INTO events VALUES ('o42nupcup6gd',13,'side-formed',1,'p1',1798180485576,'{"side":"side11-3","leader":"p2","challenger":"p1"}',11,'');
INSERT INTO events VALUES ('o42nupcup6gd',14,'objective-stated',1,'p1',1798180485576,'{"side":"side11","leader":"p1","objective":"text:6"}',11,'');
INSERT INTO events VALUES ('o42nupcup6gd',15,'objective-stated',1,'p2',1798180485582,'{"side":"side11-3","leader":"p2","objective":"text:7"}',15,'after 14');
INSERT INTO events VALUES ('o42nupcup6gd',16,'theme-set',1,'p3',1798180485586,'{"seat":"p3","theme":{"number":7,"example":3},"rolled":true}',16,'after 15');
INSERT INTO events VALUES ('o42nupcup6gd',17,'die-taken',1,'p1',1798180485588,'{"die":"d17","seat":"p1","side":"side11","leader":"p1","sentence":"s9-2","text":"text:5"}',17,'after 16');
INSERT INTO events VALUES ('o42nupcup6gd',18,'leader-ready',1,'p1',1798180485590,'{"side":"side11"}',18,'after 17');
INSERT INTO events VALUES ('o42nupcup6gd',19,'character-begun',1,'p2',1798180485595,'{"seat":"p2","character":"ch19","blanks":["s19-2"]}',19,'after 18');
INSERT INTO events VALUES ('o42nupcup6gd',20,'sentence-written',1,'p2',1798180485595,'{"seat":"p2","id":"s19-2","kind":"creation","text":"text:8","link":"s9-2","linked":"text:5"}',19,'');
INSERT INTO events VALUES ('o42nupcup6gd',21,'die-taken',1,'p2',1798180485600,'{"die":"d21","seat":"p2","side":"side11-3","leader":"p2","sentence":"s19-2","text":"text:8"}',21,'after 20');
INSERT INTO events VALUES ('o42nupcup6gd',22,'leader-ready',1,'p2',1798180485601,'{"side":"side11-3"}',22,'after 21');
INSERT INTO events VALUES ('o42nupcup6gd',23,'rolled',1,'',1798180485601,'{"conflict":"c11-2","sides":[{"side":"side11","leader":"p1","objective":"text:6","dice":[{"die":"d17","roller":"p1","face":2,"kind":"sacrifice","fate":"loose"}]},{"side":"side11-3","leader":"p2","objective":"text:7","dice":[{"die":"d21","roller":"p2","face":3,"kind":"suffering","fate":"loose"}]}],"result":"win","winner":"side11","by":"sacrifice"}',22,'');
INSERT INTO events VALUES ('o42nupcup6gd',24,'theme-set',1,'',1798180485601,'{"seat":"p2","theme":{"number":1,"example":8},"rolled":true}',22,'');
INSERT INTO events VALUES ('o42nupcup6gd',25,'sentence-struck',1,'p1',1798180485607,'{"seat":"p1","sentence":"s9-2","text":"text:5","die":"d17"}',25,'after 24');
INSERT INTO events VALUES ('o42nupcup6gd',26,'character-left',1,'',1798180485607,'{"seat":"p1","character":"ch9","cause":"sacrificed","next":1}',25,'');
INSERT INTO events VALUES ('o42nupcup6gd',27,'die-offered',1,'p2',1798180485610,'{"die":"d21","kind":"suffering","from":"p2","to":"p3"}',27,'after 26');
INSERT INTO events VALUES ('o42nupcup6gd',28,'character-begun',1,'p1',1798180485612,'{"seat":"p1","character":"ch28","blanks":["s28-2"]}',28,'after 27');
INSERT INTO events VALUES ('o42nupcup6gd',29,'sentence-written',1,'p1',1798180485612,'{"seat":"p1","id":"s28-2","kind":"creation","text":"text:9","link":"s19-2","linked":"text:8"}',28,'');
INSERT INTO events VALUES ('o42nupcup6gd',30,'help-asked',1,'p2',1798180485614,'{"seat":"p2","help":"prescription"}',30,'after 29');
INSERT INTO events VALUES ('o42nupcup6gd',31,'help-asked',1,'p1',1798180485615,'{"seat":"p1","help":"questions"}',31,'after 30');
INSERT INTO events VALUES ('o42nupcup6gd',32,'die-given',1,'p3',1798180485622,'{"die":"d21","kind":"suffering","from":"p2","to":"p3"}',32,'after 31');
INSERT INTO events VALUES ('o42nupcup6gd',33,'character-begun',1,'p3',1798180485628,'{"seat":"p3","character":"ch33","blanks":["s33-2"]}',33,'after 32');
INSERT INTO events VALUES ('o42nupcup6gd',34,'sentence-written',1,'p3',1798180485628,'{"seat":"p3","id":"s33-2","kind":"creation","text":"text:10","theme":{"number":7,"example":3},"link":"s28-2","linked":"text:9"}',33,'');
INSERT INTO events VALUES ('o42nupcup6gd',35,'theme-set',1,'',1798180485628,'{"seat":"p3","theme":{"number":11,"example":3},"rolled":true}',33,'');
INSERT INTO events VALUES ('o42nupcup6gd',36,'sentence-written',1,'p3',1798180485635,'{"seat":"p3","id":"s36","kind":"suffering","text":"text:11","theme":{"number":11,"example":3},"die":"d21"}',36,'after 35');
INSERT INTO events VALUES ('o42nupcup6gd',37,'conflict-ended',1,'',1798180485635,'{"conflict":"c11-2","missed":[{"leader":"p2","objective":"text:7","until":4}]}',36,'');
INSERT INTO events VALUES ('o42nupcup6gd',38,'requested',1,'p3',1798180485638,'{"id":"r38","kind":"consent","by":"p3","of":"p1","text":"text:12"}',38,'after 37');
INSERT INTO events VALUES ('o42nupcup6gd',39,'request-answered',1,'p1',1798180485642,'{"id":"r38","kind":"consent","by":"p3","of":"p1","text":"text:12"}',39,'after 38');
INSERT INTO events VALUES ('o42nupcup6gd',40,'turn-ended',1,'p1',1798180485650,'{"turn":"turn7"}',40,'after 39');
INSERT INTO events VALUES ('o42nupcup6gd',41,'turn-began',1,'',1798180485650,'{"turn":"turn41","number":2,"seat":"p2"}',40,'');
INSERT INTO events VALUES ('o42nupcup6gd',42,'character-left',1,'p1',1798180485655,'{"seat":"p1","character":"ch28","cause":"retired","next":1}',42,'after 41');
INSERT INTO events VALUES ('o42nupcup6gd',43,'conflict-opened',1,'p2',1798180485656,'{"conflict":"c43-2","seat":"p2","simple":true}',43,'after 42');
INSERT INTO events VALUES ('o42nupcup6gd',44,'side-formed',1,'p2',1798180485656,'{"side":"side43","leader":"p2"}',43,'');
INSERT INTO events VALUES ('o42nupcup6gd',45,'objective-stated',1,'p2',1798180485656,'{"side":"side43","leader":"p2","objective":"text:13","counter":"text:14"}',43,'');
INSERT INTO events VALUES ('o42nupcup6gd',46,'objective-stated',1,'p2',1798180485662,'{"side":"side43","leader":"p2","objective":"text:15","counter":"text:16"}',46,'after 45');
INSERT INTO events VALUES ('o42nupcup6gd',47,'character-begun',1,'p1',1798180485663,'{"seat":"p1","character":"ch47","blanks":["s47-2"]}',47,'after 46');
INSERT INTO events VALUES ('o42nupcup6gd',48,'sentence-written',1,'p1',1798180485663,'{"seat":"p1","id":"s47-2","kind":"creation","text":"text:17","link":"s33-2","linked":"text:10"}',47,'');
INSERT INTO events VALUES ('o42nupcup6gd',49,'requested',1,'p1',1798180485668,'{"id":"r49","kind":"swap","by":"p1","of":"p3"}',49,'after 48');
INSERT INTO events VALUES ('o42nupcup6gd',50,'die-taken',1,'p2',1798180485674,'{"die":"d50","seat":"p2","side":"side43","leader":"p2"}',50,'after 49');
INSERT INTO events VALUES ('o42nupcup6gd',51,'request-answered',1,'p3',1798180485689,'{"id":"r49","kind":"swap","by":"p1","of":"p3"}',51,'after 50');
INSERT INTO events VALUES ('o42nupcup6gd',52,'turns-swapped',1,'p3',1798180485689,'{"places":[2,1]}',51,'');
INSERT INTO events VALUES ('o42nupcup6gd',53,'objective-stated',1,'p2',1798180485698,'{"side":"side43","leader":"p2","objective":"text:18","counter":"text:19"}',53,'after 52');
INSERT INTO events VALUES ('o42nupcup6gd',54,'help-asked',1,'p1',1798180485702,'{"seat":"p1","help":"suggestions"}',54,'after 53');
INSERT INTO events VALUES ('o42nupcup6gd',55,'objective-stated',1,'p2',1798180485706,'{"side":"side43","leader":"p2","objective":"text:20","counter":"text:21"}',55,'after 54');
INSERT INTO events VALUES ('o42nupcup6gd',56,'moment-asked',1,'p3',1798180485710,'{"seat":"p3"}',56,'after 55');
INSERT INTO events VALUES ('o42nupcup6gd',57,'dice-returned',1,'p2',1798180485714,'{"dice":["d50"]}',57,'after 56');
INSERT INTO events VALUES ('o42nupcup6gd',58,'die-taken',1,'p2',1798180485714,'{"die":"d57","seat":"p2","side":"side43","leader":"p2","sentence":"s19-2","text":"text:8"}',57,'');
INSERT INTO events VALUES ('o42nupcup6gd',59,'leader-ready',1,'p2',1798180485718,'{"side":"side43"}',59,'after 58');
INSERT INTO events VALUES ('o42nupcup6gd',60,'moment-ended',1,'p3',1798180485724,'{"seats":["p3"]}',60,'after 59');
INSERT INTO events VALUES ('o42nupcup6gd',61,'rolled',1,'',1798180485724,'{"conflict":"c43-2","sides":[{"side":"side43","leader":"p2","objective":"text:20","counter":"text:21","dice":[{"die":"d57","roller":"p2","face":10,"kind":"suffering","fate":"loose"}]}],"result":"loss","by":"suffering"}',60,'');
INSERT INTO events VALUES ('o42nupcup6gd',62,'die-offered',1,'p2',1798180485728,'{"die":"d57","kind":"suffering","from":"p2","to":"p1"}',62,'after 61');
INSERT INTO events VALUES ('o42nupcup6gd',63,'die-given',1,'p1',1798180485735,'{"die":"d57","kind":"suffering","from":"p2","to":"p1"}',63,'after 62');
INSERT INTO events VALUES ('o42nupcup6gd',64,'theme-set',1,'',1798180485735,'{"seat":"p1","theme":{"number":6,"example":5},"rolled":true}',63,'');
INSERT INTO events VALUES ('o42nupcup6gd',65,'character-named',1,'p1',1798180485738,'{"seat":"p1","name":"text:22"}',65,'after 64');
INSERT INTO events VALUES ('o42nupcup6gd',66,'help-asked',1,'p2',1798180485750,'{"seat":"p2","help":"prescription"}',66,'after 65');
INSERT INTO events VALUES ('o42nupcup6gd',67,'sentence-written',1,'p1',1798180485754,'{"seat":"p1","id":"s67","kind":"suffering","text":"text:23","theme":{"number":6,"example":5},"die":"d57"}',67,'after 66');
INSERT INTO events VALUES ('o42nupcup6gd',68,'conflict-ended',1,'',1798180485754,'{"conflict":"c43-2","missed":[{"leader":"p2","objective":"text:20","until":5}]}',67,'');
INSERT INTO events VALUES ('o42nupcup6gd',69,'turn-ended',1,'p2',1798180485767,'{"turn":"turn41"}',69,'after 68');
INSERT INTO events VALUES ('o42nupcup6gd',70,'turn-began',1,'',1798180485767,'{"turn":"turn70","number":3,"seat":"p1","name":"text:22"}',69,'');
INSERT INTO events VALUES ('o42nupcup6gd',71,'sentence-written',1,'p1',1798180485771,'{"seat":"p1","id":"s71","kind":"quiet","text":"text:24"}',71,'after 70');
INSERT INTO events VALUES ('o42nupcup6gd',72,'turn-ended',1,'p1',1798180485771,'{"turn":"turn70"}',71,'');
INSERT INTO events VALUES ('o42nupcup6gd',73,'turn-began',1,'',1798180485771,'{"turn":"turn73","number":4,"seat":"p3"}',71,'');
INSERT INTO events VALUES ('o42nupcup6gd',74,'conflict-opened',1,'p3',1798180485778,'{"conflict":"c74-2","seat":"p3","simple":true}',74,'after 73');
INSERT INTO events VALUES ('o42nupcup6gd',75,'side-formed',1,'p3',1798180485778,'{"side":"side74","leader":"p3"}',74,'');
INSERT INTO events VALUES ('o42nupcup6gd',76,'objective-stated',1,'p3',1798180485778,'{"side":"side74","leader":"p3","objective":"text:25","counter":"text:26"}',74,'');
INSERT INTO events VALUES ('o42nupcup6gd',77,'die-taken',1,'p3',1798180485780,'{"die":"d77","seat":"p3","side":"side74","leader":"p3"}',77,'after 76');
INSERT INTO events VALUES ('o42nupcup6gd',78,'dice-returned',1,'p3',1798180485782,'{"dice":["d77"]}',78,'after 77');
INSERT INTO events VALUES ('o42nupcup6gd',79,'die-taken',1,'p3',1798180485782,'{"die":"d78","seat":"p3","side":"side74","leader":"p3","sentence":"s33-2","text":"text:10"}',78,'');
INSERT INTO events VALUES ('o42nupcup6gd',80,'requested',1,'p3',1798180485788,'{"id":"r80","kind":"swap","by":"p3","of":"p2"}',80,'after 79');
INSERT INTO events VALUES ('o42nupcup6gd',81,'request-answered',1,'p2',1798180485790,'{"id":"r80","kind":"swap","by":"p3","of":"p2"}',81,'after 80');
INSERT INTO events VALUES ('o42nupcup6gd',82,'turns-swapped',1,'p2',1798180485790,'{"places":[2,1]}',81,'');
INSERT INTO events VALUES ('o42nupcup6gd',83,'die-taken',1,'p3',1798180485794,'{"die":"d83","seat":"p3","side":"side74","leader":"p3","sentence":"s36","text":"text:11"}',83,'after 82');
INSERT INTO events VALUES ('o42nupcup6gd',84,'dice-returned',1,'p3',1798180485798,'{"dice":["d78"]}',84,'after 83');
INSERT INTO events VALUES ('o42nupcup6gd',85,'die-taken',1,'p2',1798180485800,'{"die":"d85","seat":"p2","side":"side74","leader":"p3","sentence":"s19-2","text":"text:8"}',85,'after 84');
INSERT INTO events VALUES ('o42nupcup6gd',86,'die-taken',1,'p3',1798180485805,'{"die":"d86","seat":"p3","side":"side74","leader":"p3","sentence":"s33-2","text":"text:10"}',86,'after 85');
INSERT INTO events VALUES ('o42nupcup6gd',87,'leader-ready',1,'p3',1798180485806,'{"side":"side74"}',87,'after 86');
INSERT INTO events VALUES ('o42nupcup6gd',88,'rolled',1,'',1798180485806,'{"conflict":"c74-2","sides":[{"side":"side74","leader":"p3","objective":"text:25","counter":"text:26","dice":[{"die":"d83","roller":"p3","face":12,"kind":"power","fate":"killed"},{"die":"d85","roller":"p2","face":1,"kind":"sacrifice","fate":"loose"},{"die":"d86","roller":"p3","face":6,"kind":"suffering","fate":"killed"}]}],"result":"win","winner":"side74","by":"sacrifice"}',87,'');
INSERT INTO events VALUES ('o42nupcup6gd',89,'dice-kept',1,'p2',1798180485810,'{"seat":"p2","dice":["d85"]}',89,'after 88');
INSERT INTO events VALUES ('o42nupcup6gd',90,'sentence-struck',1,'',1798180485810,'{"seat":"p2","sentence":"s19-2","text":"text:8","die":"d85"}',89,'');
INSERT INTO events VALUES ('o42nupcup6gd',91,'character-left',1,'',1798180485810,'{"seat":"p2","character":"ch19","cause":"sacrificed","next":1}',89,'');
INSERT INTO events VALUES ('o42nupcup6gd',92,'conflict-ended',1,'',1798180485810,'{"conflict":"c74-2"}',89,'');
INSERT INTO events VALUES ('o42nupcup6gd',93,'character-begun',1,'p2',1798180485814,'{"seat":"p2","character":"ch93","blanks":["s93-2"]}',93,'after 92');
INSERT INTO events VALUES ('o42nupcup6gd',94,'sentence-written',1,'p2',1798180485814,'{"seat":"p2","id":"s93-2","kind":"creation","text":"text:27","theme":{"number":1,"example":8},"link":"s71","linked":"text:24"}',93,'');
INSERT INTO events VALUES ('o42nupcup6gd',95,'turn-ended',1,'p3',1798180485818,'{"turn":"turn73"}',95,'after 94');
INSERT INTO events VALUES ('o42nupcup6gd',96,'turn-began',1,'',1798180485818,'{"turn":"turn96","number":5,"seat":"p3"}',95,'');
INSERT INTO events VALUES ('o42nupcup6gd',97,'sentence-written',1,'p3',1798180485822,'{"seat":"p3","id":"s97","kind":"quiet","text":"text:28"}',97,'after 96');
INSERT INTO events VALUES ('o42nupcup6gd',98,'turn-ended',1,'p3',1798180485822,'{"turn":"turn96"}',97,'');
INSERT INTO events VALUES ('o42nupcup6gd',99,'turn-began',1,'',1798180485822,'{"turn":"turn99","number":6,"seat":"p2"}',97,'');
INSERT INTO events VALUES ('o42nupcup6gd',100,'character-named',1,'p3',1798180485827,'{"seat":"p3","name":"text:29"}',100,'after 99');
INSERT INTO events VALUES ('o42nupcup6gd',101,'requested',1,'p1',1798180485829,'{"id":"r101","kind":"consent","by":"p1","of":"p2","text":"text:30"}',101,'after 100');
INSERT INTO events VALUES ('o42nupcup6gd',102,'request-answered',1,'p2',1798180485835,'{"id":"r101","kind":"consent","by":"p1","of":"p2","text":"text:30"}',102,'after 101');
INSERT INTO events VALUES ('o42nupcup6gd',103,'conflict-opened',1,'p2',1798180485837,'{"conflict":"c103-2","seat":"p2"}',103,'after 102');
INSERT INTO events VALUES ('o42nupcup6gd',104,'side-formed',1,'p2',1798180485837,'{"side":"side103","leader":"p2"}',103,'');
INSERT INTO events VALUES ('o42nupcup6gd',105,'side-formed',1,'p2',1798180485837,'{"side":"side103-3","leader":"p1","challenger":"p2"}',103,'');
INSERT INTO events VALUES ('o42nupcup6gd',106,'objective-stated',1,'p2',1798180485837,'{"side":"side103","leader":"p2","objective":"text:31"}',103,'');
INSERT INTO events VALUES ('o42nupcup6gd',107,'objective-stated',1,'p1',1798180485847,'{"side":"side103-3","leader":"p1","objective":"text:32"}',107,'after 106');
INSERT INTO events VALUES ('o42nupcup6gd',108,'die-taken',1,'p2',1798180485848,'{"die":"d108","seat":"p2","side":"side103","leader":"p2"}',108,'after 107');
INSERT INTO events VALUES ('o42nupcup6gd',109,'dice-returned',1,'p2',1798180485852,'{"dice":["d108"]}',109,'after 108');
INSERT INTO events VALUES ('o42nupcup6gd',110,'die-taken',1,'p2',1798180485852,'{"die":"d109","seat":"p2","side":"side103","leader":"p2","sentence":"s93-2","text":"text:27"}',109,'');
INSERT INTO events VALUES ('o42nupcup6gd',111,'leader-ready',1,'p2',1798180485853,'{"side":"side103"}',111,'after 110');
INSERT INTO events VALUES ('o42nupcup6gd',112,'requested',1,'p3',1798180485855,'{"id":"r112","kind":"consent","by":"p3","of":"p1","text":"text:33"}',112,'after 111');
INSERT INTO events VALUES ('o42nupcup6gd',113,'objective-stated',1,'p1',1798180485863,'{"side":"side103-3","leader":"p1","objective":"text:34"}',113,'after 112');
INSERT INTO events VALUES ('o42nupcup6gd',114,'character-named',1,'p2',1798180485866,'{"seat":"p2","name":"text:35"}',114,'after 113');
INSERT INTO events VALUES ('o42nupcup6gd',115,'forfeited',1,'p1',1798180485872,'{"side":"side103-3","leader":"p1"}',115,'after 114');
INSERT INTO events VALUES ('o42nupcup6gd',116,'conceded',1,'',1798180485872,'{"winner":"side103","leader":"p2","objective":"text:31"}',115,'');
INSERT INTO events VALUES ('o42nupcup6gd',117,'conflict-ended',1,'',1798180485872,'{"conflict":"c103-2","missed":[{"leader":"p1","objective":"text:34","until":9}],"turn_goes_on":true}',115,'');
INSERT INTO events VALUES ('o42nupcup6gd',118,'request-answered',1,'p1',1798180485887,'{"id":"r112","kind":"consent","by":"p3","of":"p1","text":"text:33","refused":true}',118,'after 117');
INSERT INTO events VALUES ('o42nupcup6gd',119,'sentence-written',1,'p2',1798180485888,'{"seat":"p2","id":"s119","kind":"quiet","text":"text:36"}',119,'after 118');
INSERT INTO events VALUES ('o42nupcup6gd',120,'turn-ended',1,'p2',1798180485888,'{"turn":"turn99"}',119,'');
INSERT INTO events VALUES ('o42nupcup6gd',121,'turn-began',1,'',1798180485888,'{"turn":"turn121","number":7,"seat":"p1","name":"text:22"}',119,'');
INSERT INTO events VALUES ('o42nupcup6gd',122,'conflict-urged',1,'p3',1798180485890,'{"seat":"p3","active":"p1"}',122,'after 121');
INSERT INTO events VALUES ('o42nupcup6gd',123,'help-asked',1,'p3',1798180485894,'{"seat":"p3","help":"prescription"}',123,'after 122');
INSERT INTO events VALUES ('o42nupcup6gd',124,'character-named',1,'p3',1798180485899,'{"seat":"p3","name":"text:37"}',124,'after 123');
INSERT INTO events VALUES ('o42nupcup6gd',125,'sentence-written',1,'p1',1798180485902,'{"seat":"p1","id":"s125","kind":"quiet","text":"text:38"}',125,'after 124');
INSERT INTO events VALUES ('o42nupcup6gd',126,'turn-ended',1,'p1',1798180485902,'{"turn":"turn121"}',125,'');
INSERT INTO events VALUES ('o42nupcup6gd',127,'turn-began',1,'',1798180485902,'{"turn":"turn127","number":8,"seat":"p2","name":"text:35"}',125,'');
INSERT INTO events VALUES ('o42nupcup6gd',128,'requested',1,'p1',1798180485905,'{"id":"r128","kind":"consent","by":"p1","of":"p3","text":"text:39"}',128,'after 127');
INSERT INTO events VALUES ('o42nupcup6gd',129,'theme-set',1,'p2',1798180485912,'{"seat":"p2","theme":{"number":7,"example":10},"rolled":true}',129,'after 128');
INSERT INTO events VALUES ('o42nupcup6gd',130,'request-answered',1,'p3',1798180485915,'{"id":"r128","kind":"consent","by":"p1","of":"p3","text":"text:39"}',130,'after 129');
INSERT INTO events VALUES ('o42nupcup6gd',131,'requested',1,'p2',1798180485926,'{"id":"r131","kind":"swap","by":"p2","of":"p3"}',131,'after 130');
INSERT INTO events VALUES ('o42nupcup6gd',132,'character-named',1,'p2',1798180485930,'{"seat":"p2","name":"text:40"}',132,'after 131');
INSERT INTO events VALUES ('o42nupcup6gd',133,'request-answered',1,'p3',1798180485934,'{"id":"r131","kind":"swap","by":"p2","of":"p3"}',133,'after 132');
INSERT INTO events VALUES ('o42nupcup6gd',134,'turns-swapped',1,'p3',1798180485934,'{"places":[0,1]}',133,'');
INSERT INTO events VALUES ('o42nupcup6gd',135,'conflict-opened',1,'p3',1798180485941,'{"conflict":"c135-2","seat":"p3"}',135,'after 134');
INSERT INTO events VALUES ('o42nupcup6gd',136,'side-formed',1,'p3',1798180485941,'{"side":"side135","leader":"p3"}',135,'');
INSERT INTO events VALUES ('o42nupcup6gd',137,'side-formed',1,'p3',1798180485941,'{"side":"side135-3","leader":"p2","challenger":"p3"}',135,'');
INSERT INTO events VALUES ('o42nupcup6gd',138,'side-formed',1,'p3',1798180485941,'{"side":"side135-4","leader":"p1","challenger":"p3"}',135,'');
INSERT INTO events VALUES ('o42nupcup6gd',139,'objective-stated',1,'p3',1798180485941,'{"side":"side135","leader":"p3","objective":"text:41"}',135,'');
INSERT INTO events VALUES ('o42nupcup6gd',140,'die-taken',1,'p3',1798180485947,'{"die":"d140","seat":"p3","side":"side135","leader":"p3"}',140,'after 139');
INSERT INTO events VALUES ('o42nupcup6gd',141,'objective-stated',1,'p1',1798180485949,'{"side":"side135-4","leader":"p1","objective":"text:42"}',141,'after 140');
INSERT INTO events VALUES ('o42nupcup6gd',142,'objective-stated',1,'p2',1798180485952,'{"side":"side135-3","leader":"p2","objective":"text:43"}',142,'after 141');
INSERT INTO events VALUES ('o42nupcup6gd',143,'die-taken',1,'p2',1798180485953,'{"die":"d143","seat":"p2","side":"side135-3","leader":"p2","sentence":"s119","text":"text:36"}',143,'after 142');
INSERT INTO events VALUES ('o42nupcup6gd',144,'die-taken',1,'p2',1798180485956,'{"die":"d144","seat":"p2","side":"side135-3","leader":"p2","sentence":"s93-2","text":"text:27"}',144,'after 143');
INSERT INTO events VALUES ('o42nupcup6gd',145,'leader-ready',1,'p2',1798180485959,'{"side":"side135-3"}',145,'after 144');
INSERT INTO events VALUES ('o42nupcup6gd',146,'leader-ready',1,'p3',1798180485960,'{"side":"side135"}',146,'after 145');
INSERT INTO events VALUES ('o42nupcup6gd',147,'die-taken',1,'p1',1798180485962,'{"die":"d147","seat":"p1","side":"side135-4","leader":"p1"}',147,'after 146');
INSERT INTO events VALUES ('o42nupcup6gd',148,'requested',1,'p2',1798180485967,'{"id":"r148","kind":"consent","by":"p2","of":"p1","text":"text:44"}',148,'after 147');
INSERT INTO events VALUES ('o42nupcup6gd',149,'request-answered',1,'p1',1798180485970,'{"id":"r148","kind":"consent","by":"p2","of":"p1","text":"text:44"}',149,'after 148');
INSERT INTO events VALUES ('o42nupcup6gd',150,'dice-returned',1,'p3',1798180485974,'{"dice":["d140"]}',150,'after 149');
INSERT INTO events VALUES ('o42nupcup6gd',151,'die-taken',1,'p3',1798180485974,'{"die":"d150","seat":"p3","side":"side135","leader":"p3","sentence":"s33-2","text":"text:10"}',150,'');
INSERT INTO events VALUES ('o42nupcup6gd',152,'leader-ready',1,'p1',1798180485977,'{"side":"side135-4"}',152,'after 151');
INSERT INTO events VALUES ('o42nupcup6gd',153,'dice-returned',1,'p1',1798180485982,'{"dice":["d147"]}',153,'after 152');
INSERT INTO events VALUES ('o42nupcup6gd',154,'die-taken',1,'p1',1798180485982,'{"die":"d153","seat":"p1","side":"side135-4","leader":"p1","sentence":"s71","text":"text:24"}',153,'');
INSERT INTO events VALUES ('o42nupcup6gd',155,'leader-ready',1,'p3',1798180485983,'{"side":"side135"}',155,'after 154');
INSERT INTO events VALUES ('o42nupcup6gd',156,'leader-ready',1,'p1',1798180485986,'{"side":"side135-4"}',156,'after 155');
INSERT INTO events VALUES ('o42nupcup6gd',157,'rolled',1,'',1798180485986,'{"conflict":"c135-2","sides":[{"side":"side135","leader":"p3","objective":"text:41","dice":[{"die":"d150","roller":"p3","face":7,"kind":"suffering","fate":"loose"}]},{"side":"side135-3","leader":"p2","objective":"text:43","dice":[{"die":"d143","roller":"p2","face":4,"kind":"suffering","fate":"loose"},{"die":"d144","roller":"p2","face":11,"kind":"power","fate":"loose"}]},{"side":"side135-4","leader":"p1","objective":"text:42","dice":[{"die":"d153","roller":"p1","face":9,"kind":"suffering","fate":"loose"}]}],"result":"win","winner":"side135-3","by":"power"}',156,'');
INSERT INTO events VALUES ('o42nupcup6gd',158,'theme-set',1,'',1798180485986,'{"seat":"p1","theme":{"number":6,"example":11},"rolled":true}',156,'');
INSERT INTO events VALUES ('o42nupcup6gd',159,'theme-set',1,'',1798180485986,'{"seat":"p3","theme":{"number":1,"example":2},"rolled":true}',156,'');
INSERT INTO events VALUES ('o42nupcup6gd',160,'sentence-written',1,'p3',1798180485991,'{"seat":"p3","id":"s160","kind":"suffering","text":"text:45","theme":{"number":1,"example":2},"die":"d150"}',160,'after 159');
INSERT INTO events VALUES ('o42nupcup6gd',161,'dice-piled',1,'p2',1798180485995,'{"seat":"p2","dice":["d143"],"kind":"suffering"}',161,'after 160');
INSERT INTO events VALUES ('o42nupcup6gd',162,'sentence-written',1,'p1',1798180486002,'{"seat":"p1","id":"s162","kind":"suffering","text":"text:46","theme":{"number":6,"example":11},"die":"d153"}',162,'after 161');
INSERT INTO events VALUES ('o42nupcup6gd',163,'sentence-written',1,'p2',1798180486007,'{"seat":"p2","id":"s163","kind":"power","text":"text:47","theme":{"number":7,"example":10},"die":"d144"}',163,'after 162');
INSERT INTO events VALUES ('o42nupcup6gd',164,'conflict-ended',1,'',1798180486007,'{"conflict":"c135-2","missed":[{"leader":"p3","objective":"text:41","until":11},{"leader":"p1","objective":"text:42","until":11}]}',163,'');
INSERT INTO events VALUES ('o42nupcup6gd',165,'turn-ended',1,'p3',1798180486011,'{"turn":"turn127"}',165,'after 164');
INSERT INTO events VALUES ('o42nupcup6gd',166,'turn-began',1,'',1798180486011,'{"turn":"turn166","number":9,"seat":"p2","name":"text:40"}',165,'');
INSERT INTO events VALUES ('o42nupcup6gd',167,'conflict-opened',1,'p2',1798180486016,'{"conflict":"c167-2","seat":"p2"}',167,'after 166');
INSERT INTO events VALUES ('o42nupcup6gd',168,'side-formed',1,'p2',1798180486016,'{"side":"side167","leader":"p2"}',167,'');
INSERT INTO events VALUES ('o42nupcup6gd',169,'side-formed',1,'p2',1798180486016,'{"side":"side167-3","leader":"p1","challenger":"p2"}',167,'');
INSERT INTO events VALUES ('o42nupcup6gd',170,'objective-stated',1,'p2',1798180486016,'{"side":"side167","leader":"p2","objective":"text:48"}',167,'');
INSERT INTO events VALUES ('o42nupcup6gd',171,'objective-stated',1,'p1',1798180486020,'{"side":"side167-3","leader":"p1","objective":"text:49"}',171,'after 170');
INSERT INTO events VALUES ('o42nupcup6gd',172,'die-taken',1,'p1',1798180486021,'{"die":"d172","seat":"p1","side":"side167-3","leader":"p1"}',172,'after 171');
INSERT INTO events VALUES ('o42nupcup6gd',173,'leader-ready',1,'p1',1798180486022,'{"side":"side167-3"}',173,'after 172');
INSERT INTO events VALUES ('o42nupcup6gd',174,'die-taken',1,'p2',1798180486026,'{"die":"d174","seat":"p2","side":"side167","leader":"p2","sentence":"s93-2","text":"text:27"}',174,'after 173');
INSERT INTO events VALUES ('o42nupcup6gd',175,'leader-ready',1,'p2',1798180486030,'{"side":"side167"}',175,'after 174');
INSERT INTO events VALUES ('o42nupcup6gd',176,'rolled',1,'',1798180486030,'{"conflict":"c167-2","sides":[{"side":"side167","leader":"p2","objective":"text:48","dice":[{"die":"d174","roller":"p2","face":6,"kind":"suffering","fate":"loose"}]},{"side":"side167-3","leader":"p1","objective":"text:49","dice":[{"die":"d172","roller":"p1","face":6,"kind":"suffering","fate":"loose"}]}],"result":"tie","by":"suffering"}',175,'');
INSERT INTO events VALUES ('o42nupcup6gd',177,'compromise-proposed',1,'p1',1798180486032,'{"id":"x177","seat":"p1","text":"text:50"}',177,'after 176');
INSERT INTO events VALUES ('o42nupcup6gd',178,'compromise-proposed',1,'p2',1798180486037,'{"id":"x178","seat":"p2","text":"text:51"}',178,'after 177');
INSERT INTO events VALUES ('o42nupcup6gd',179,'tie-settled',1,'p1',1798180486044,'{"result":"status-quo","seat":"p1"}',179,'after 178');
INSERT INTO events VALUES ('o42nupcup6gd',180,'theme-set',1,'',1798180486044,'{"seat":"p1","theme":{"number":3,"example":10},"rolled":true}',179,'');
INSERT INTO events VALUES ('o42nupcup6gd',181,'theme-set',1,'',1798180486044,'{"seat":"p2","theme":{"number":6,"example":6},"rolled":true}',179,'');
INSERT INTO events VALUES ('o42nupcup6gd',182,'request-dropped',1,'p3',1798180486047,'{"id":"r112"}',182,'after 181');
INSERT INTO events VALUES ('o42nupcup6gd',183,'sentence-written',1,'p1',1798180486050,'{"seat":"p1","id":"s183","kind":"suffering","text":"text:52","theme":{"number":3,"example":10},"die":"d172"}',183,'after 182');
INSERT INTO events VALUES ('o42nupcup6gd',184,'die-offered',1,'p2',1798180486055,'{"die":"d174","kind":"suffering","from":"p2","to":"p1"}',184,'after 183');
INSERT INTO events VALUES ('o42nupcup6gd',185,'die-came-back',1,'p1',1798180486059,'{"die":"d174","kind":"suffering","from":"p2","to":"p1","refused":true}',185,'after 184');
INSERT INTO events VALUES ('o42nupcup6gd',186,'requested',1,'p1',1798180486067,'{"id":"r186","kind":"consent","by":"p1","of":"p3","text":"text:53"}',186,'after 185');
INSERT INTO events VALUES ('o42nupcup6gd',187,'sentence-written',1,'p2',1798180486068,'{"seat":"p2","id":"s187","kind":"suffering","text":"text:54","theme":{"number":6,"example":6},"die":"d174"}',187,'after 186');
INSERT INTO events VALUES ('o42nupcup6gd',188,'conflict-ended',1,'',1798180486068,'{"conflict":"c167-2","missed":[{"leader":"p2","objective":"text:48","until":12},{"leader":"p1","objective":"text:49","until":12}],"turn_goes_on":true}',187,'');
INSERT INTO events VALUES ('o42nupcup6gd',189,'request-answered',1,'p3',1798180486072,'{"id":"r186","kind":"consent","by":"p1","of":"p3","text":"text:53"}',189,'after 188');
INSERT INTO events VALUES ('o42nupcup6gd',190,'conflict-opened',1,'p2',1798180486078,'{"conflict":"c190-2","seat":"p2"}',190,'after 189');
INSERT INTO events VALUES ('o42nupcup6gd',191,'side-formed',1,'p2',1798180486078,'{"side":"side190","leader":"p2"}',190,'');
INSERT INTO events VALUES ('o42nupcup6gd',192,'side-formed',1,'p2',1798180486078,'{"side":"side190-3","leader":"p1","challenger":"p2"}',190,'');
INSERT INTO events VALUES ('o42nupcup6gd',193,'side-formed',1,'p2',1798180486078,'{"side":"side190-4","leader":"p3","challenger":"p2"}',190,'');
INSERT INTO events VALUES ('o42nupcup6gd',194,'objective-stated',1,'p2',1798180486078,'{"side":"side190","leader":"p2","objective":"text:55"}',190,'');
INSERT INTO events VALUES ('o42nupcup6gd',195,'die-taken',1,'p2',1798180486082,'{"die":"d195","seat":"p2","side":"side190","leader":"p2","sentence":"s187","text":"text:54"}',195,'after 194');
INSERT INTO events VALUES ('o42nupcup6gd',196,'objective-stated',1,'p1',1798180486092,'{"side":"side190-3","leader":"p1","objective":"text:56"}',196,'after 195');
INSERT INTO events VALUES ('o42nupcup6gd',197,'die-taken',1,'p1',1798180486098,'{"die":"d197","seat":"p1","side":"side190-3","leader":"p1","sentence":"s47-2","text":"text:17"}',197,'after 196');
INSERT INTO events VALUES ('o42nupcup6gd',198,'requested',1,'p1',1798180486103,'{"id":"r198","kind":"swap","by":"p1","of":"p2"}',198,'after 197');
INSERT INTO events VALUES ('o42nupcup6gd',199,'requested',1,'p3',1798180486106,'{"id":"r199","kind":"consent","by":"p3","of":"p2","text":"text:57"}',199,'after 198');
INSERT INTO events VALUES ('o42nupcup6gd',200,'objective-stated',1,'p3',1798180486110,'{"side":"side190-4","leader":"p3","objective":"text:58"}',200,'after 199');
INSERT INTO events VALUES ('o42nupcup6gd',201,'die-taken',1,'p3',1798180486114,'{"die":"d201","seat":"p3","side":"side190-4","leader":"p3"}',201,'after 200');
INSERT INTO texts VALUES ('o42nupcup6gd',1,'p1','Ana');
INSERT INTO texts VALUES ('o42nupcup6gd',2,'p2','Zoë');
INSERT INTO texts VALUES ('o42nupcup6gd',3,'p3','美咲');
INSERT INTO texts VALUES ('o42nupcup6gd',4,'p2','It’s dark under the trees 🌲
غابة');
INSERT INTO texts VALUES ('o42nupcup6gd',5,'p1','text 62');
INSERT INTO texts VALUES ('o42nupcup6gd',6,'p1','objective 218');
INSERT INTO texts VALUES ('o42nupcup6gd',7,'p2','objective 359');
INSERT INTO texts VALUES ('o42nupcup6gd',8,'p2','text 828');
INSERT INTO texts VALUES ('o42nupcup6gd',9,'p1','text 691');
INSERT INTO texts VALUES ('o42nupcup6gd',10,'p3','text 556');
INSERT INTO texts VALUES ('o42nupcup6gd',11,'p3','text 888');
INSERT INTO texts VALUES ('o42nupcup6gd',12,'p3','text 624');
INSERT INTO texts VALUES ('o42nupcup6gd',13,'p2','objective 105');
INSERT INTO texts VALUES ('o42nupcup6gd',14,'p2','counter 997');
INSERT INTO texts VALUES ('o42nupcup6gd',15,'p2','objective 404');
INSERT INTO texts VALUES ('o42nupcup6gd',16,'p2','counter 427');
INSERT INTO texts VALUES ('o42nupcup6gd',17,'p1','text 646');
INSERT INTO texts VALUES ('o42nupcup6gd',18,'p2','objective 459');
INSERT INTO texts VALUES ('o42nupcup6gd',19,'p2','counter 193');
INSERT INTO texts VALUES ('o42nupcup6gd',20,'p2','objective 939');
INSERT INTO texts VALUES ('o42nupcup6gd',21,'p2','counter 286');
INSERT INTO texts VALUES ('o42nupcup6gd',22,'p1','name 879');
INSERT INTO texts VALUES ('o42nupcup6gd',23,'p1','text 364');
INSERT INTO texts VALUES ('o42nupcup6gd',24,'p1','text 15');
INSERT INTO texts VALUES ('o42nupcup6gd',25,'p3','objective 683');
INSERT INTO texts VALUES ('o42nupcup6gd',26,'p3','counter 151');
INSERT INTO texts VALUES ('o42nupcup6gd',27,'p2','text 189');
INSERT INTO texts VALUES ('o42nupcup6gd',28,'p3','text 583');
INSERT INTO texts VALUES ('o42nupcup6gd',29,'p3','name 99');
INSERT INTO texts VALUES ('o42nupcup6gd',30,'p1','text 696');
INSERT INTO texts VALUES ('o42nupcup6gd',31,'p2','objective 0');
INSERT INTO texts VALUES ('o42nupcup6gd',32,'p1','objective 756');
INSERT INTO texts VALUES ('o42nupcup6gd',33,'p3','text 237');
INSERT INTO texts VALUES ('o42nupcup6gd',34,'p1','objective 504');
INSERT INTO texts VALUES ('o42nupcup6gd',35,'p2','name 115');
INSERT INTO texts VALUES ('o42nupcup6gd',36,'p2','text 529');
INSERT INTO texts VALUES ('o42nupcup6gd',37,'p3','name 379');
INSERT INTO texts VALUES ('o42nupcup6gd',38,'p1','text 563');
INSERT INTO texts VALUES ('o42nupcup6gd',39,'p1','text 294');
INSERT INTO texts VALUES ('o42nupcup6gd',40,'p2','name 549');
INSERT INTO texts VALUES ('o42nupcup6gd',41,'p3','objective 370');
INSERT INTO texts VALUES ('o42nupcup6gd',42,'p1','objective 497');
INSERT INTO texts VALUES ('o42nupcup6gd',43,'p2','objective 301');
INSERT INTO texts VALUES ('o42nupcup6gd',44,'p2','text 418');
INSERT INTO texts VALUES ('o42nupcup6gd',45,'p3','text 776');
INSERT INTO texts VALUES ('o42nupcup6gd',46,'p1','text 805');
INSERT INTO texts VALUES ('o42nupcup6gd',47,'p2','text 290');
INSERT INTO texts VALUES ('o42nupcup6gd',48,'p2','objective 18');
INSERT INTO texts VALUES ('o42nupcup6gd',49,'p1','objective 509');
INSERT INTO texts VALUES ('o42nupcup6gd',50,'p1','text 399');
INSERT INTO texts VALUES ('o42nupcup6gd',51,'p2','text 525');
INSERT INTO texts VALUES ('o42nupcup6gd',52,'p1','text 350');
INSERT INTO texts VALUES ('o42nupcup6gd',53,'p1','text 899');
INSERT INTO texts VALUES ('o42nupcup6gd',54,'p2','text 304');
INSERT INTO texts VALUES ('o42nupcup6gd',55,'p2','objective 690');
INSERT INTO texts VALUES ('o42nupcup6gd',56,'p1','objective 862');
INSERT INTO texts VALUES ('o42nupcup6gd',57,'p3','text 559');
INSERT INTO texts VALUES ('o42nupcup6gd',58,'p3','objective 536');
COMMIT;
