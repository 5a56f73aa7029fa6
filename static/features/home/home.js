export { open } from "../daily/daily.js";
