// The table's page.

import "./buttons.js";
import "./dialogs.js";
import { resume } from "./composers.js";
import { receive, showNext } from "./pushes.js";
import { listen } from "./socket.js";

resume();
showNext();
listen(receive);
