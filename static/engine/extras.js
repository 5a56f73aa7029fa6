// The archives that "extras.install" takes. Only a module of this folder can name build.js.

export { extras } from "./build.js";
