import { serveExport } from "./site.js";

/** Serves the exported site for the whole run, and returns what stops it. */
export default async function setup() {
  const site = await serveExport();
  process.env.QUEENS_SITE_URL = site.url;
  process.env.QUEENS_SITE_DIR = site.dir;
  return site.close;
}
