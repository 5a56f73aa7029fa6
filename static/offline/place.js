// Where this build is. In the built site, this code is in a bundle in static/BUILD/.

export const ROOT = new URL("../../", import.meta.url).href;
export const BUILD = import.meta.url.split("/").at(-2);
/** The name that the service worker gives its cache. */
export const CACHE = `ninefold ${ROOT} ${BUILD}`;
