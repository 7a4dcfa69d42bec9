// Serves the sample to this machine alone:  node serve.js FOLDER_OF_TABLES [PORT]
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const [tables, port = 8000] = process.argv.slice(2);
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };
const FOLDERS = { "/": "./", "/narc-runtime/": "../../runtime/js/target/package/" };

function fileAt(path) {
  const [, folder, name] = /^(\/|\/narc-runtime\/)([\w-]+\.\w+)$/.exec(path) ?? [];
  return name?.endsWith(".narc")
    ? join(tables, name)
    : name && new URL(FOLDERS[folder] + name, import.meta.url);
}

const server = createServer(async (request, response) => {
  const path = request.url === "/" ? "/index.html" : request.url;
  try {
    const body = await readFile(fileAt(path));
    response.setHeader("Content-Type", TYPES[extname(path)] ?? "application/octet-stream");
    response.end(body);
  } catch {
    response.writeHead(404).end();
  }
});

server.listen(Number(port), "127.0.0.1", () => {
  console.log(`http://127.0.0.1:${server.address().port}/`);
});
