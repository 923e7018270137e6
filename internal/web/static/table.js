// The table's page.

import "./buttons.js";
import "./dialogs.js";
import "./filter.js";
import "./web.js";
import { resume } from "./composers.js";
import { receive, showNext } from "./pushes.js";
import { listen } from "./socket.js";

// The map must be listening before the first push brings its ink.
if (document.getElementById("board")) await import("./board.js");

resume();
showNext();
listen(receive);
