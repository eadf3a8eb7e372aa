import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { fileURLToPath } from "node:url";

const queens = fileURLToPath(new URL("../../../bin/queens", import.meta.url));
const subPath = "/courses/algorithms/queens/";
const types = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };

/** Serves dir as the plainest host would: under a sub-path, with few types, no compression, caching or CORS. */
function bareServer(dir) {
  return createServer(async (request, response) => {
    try {
      const { pathname } = new URL(request.url, "http://localhost"); // this also resolves any ".."
      if (!pathname.startsWith(subPath)) throw new Error("outside the site");
      const name = pathname.slice(subPath.length) || "index.html";
      const body = await readFile(join(dir, name));
      response.setHeader("Content-Type", types[extname(name)] ?? "application/octet-stream");
      response.end(body);
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
}

/**
 * Exports the site from bin/queens into a temporary folder and serves it on a free loopback port.
 * @returns {Promise<{url: string, dir: string, close: () => Promise<void>}>}
 */
export async function serveExport() {
  if (!existsSync(queens)) throw new Error("bin/queens is missing: run `make build`");
  const dir = await mkdtemp(join(tmpdir(), "queens-site-"));
  const server = bareServer(dir);
  const close = async () => {
    server.close();
    server.closeAllConnections();
    await rm(dir, { recursive: true });
  };
  try {
    execFileSync(queens, ["export", dir], { stdio: "pipe" });
    await once(server.listen(0, "127.0.0.1"), "listening");
  } catch (error) {
    await close();
    throw error;
  }
  return { url: `http://127.0.0.1:${server.address().port}${subPath}`, dir, close };
}
