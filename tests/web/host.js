import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { text } from "node:stream/consumers";

const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

/**
 * A static host of the project's files for this machine alone. What a page posts goes to `posted`.
 * `replaced` has other contents for some paths.
 */
export async function serve(posted = () => {}, replaced = {}) {
  const server = createServer(async (request, response) => {
    if (request.method === "POST") {
      posted(await text(request));
      return response.end();
    }
    const path = join(".", new URL(request.url, "http://localhost").pathname);
    const body = replaced[request.url] ?? (await readFile(path).catch(() => undefined));
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "text/plain" });
    response.end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    address: `http://127.0.0.1:${server.address().port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
