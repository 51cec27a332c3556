// The site in a folder of a plain file server, which knows no content type but HTML's and CSS's.

import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, before } from "node:test";
import { launchBrowser } from "../../test/support/browser.mjs";
import { needed } from "../../test/support/native.mjs";
import { visitor } from "../../test/support/tab.mjs";

const FOLDER = "/some/folder/";
const TYPES = { ".html": "text/html", ".css": "text/css", ".js": "text/javascript" };

let browser;
before(async () => (browser = await launchBrowser()));
after(() => browser.close());

export const newVisitor = (test, options) => visitor(test, browser, options);

/** `site.change` may alter a file on its way out, and `site.asked` lists the files served. */
export async function serve(test) {
  const site = { asked: [], change: (_, bytes) => bytes };
  const server = createServer(async (request, response) => {
    const path = new URL(request.url, "http://127.0.0.1").pathname;
    const name = path.slice(FOLDER.length) || "index.html";
    const bytes =
      path.startsWith(FOLDER) &&
      (await readFile(join(needed("SUDOKU_SITE"), name)).catch(() => undefined));
    site.asked.push(name);
    response.writeHead(bytes ? 200 : 404, {
      "content-type": TYPES[extname(name)] ?? "application/octet-stream",
    });
    response.end(bytes ? site.change(name, bytes) : "");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  site.stop = () => server.close().closeAllConnections();
  test.after(site.stop);
  return Object.assign(site, { address: `http://127.0.0.1:${server.address().port}${FOLDER}` });
}

/** A first visit, to the address with this after it. */
export async function visit(test, fragment = "", options = undefined) {
  const [site, visitor] = [await serve(test), await newVisitor(test, options)];
  return { site, visitor, tab: await visitor.open(site.address + fragment) };
}

export const linkTo = ({ text }) => `#${encodeURIComponent(text)}`;
