// Every test that needs a browser, in Chromium. They are one program, so that they share a browser.

import "./main.js";
import "./playground/access.test.js";
import "./playground/input.test.js";
import "./playground/touch.test.js";
import "./player/controls.test.js";
import "./player/layout.test.js";
import "./player/player.test.js";
import "./player/searches.test.js";
