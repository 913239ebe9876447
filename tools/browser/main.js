// The main tests, which run in both browsers.

import "./playground/parts.test.js";
import "./playground/state.test.js";
import "./playground/daily.test.js";
import "./playground/layout.test.js";
