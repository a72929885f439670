import "./deck_pane.js";
import "./verdict.js";
import "./saving.js";
import "./details.js";
import "./quick_add.js";
import "./controls.js";
