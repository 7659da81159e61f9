import "./styles/base.css";
import "./styles/controls.css";
import "./styles/layout.css";
import "./styles/start.css";
import "./styles/editor.css";
import "./styles/grid.css";
import "./styles/panels.css";

import { render } from "preact";

import { App } from "./App";
import * as library from "./library";
import { keepOffline } from "./offline";

// For the tests and the measurements. It is no promised API.
Object.assign(window, { crossgrain: library });

const root = document.getElementById("app");
if (root) render(<App />, root);

void keepOffline(library.kinds());
