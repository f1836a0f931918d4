/** The entry of the page that has no engine. */
import { start } from "./main.js";

start({});
