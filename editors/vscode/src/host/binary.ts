import { execFile, type ExecFileException } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

const NAME = "sudoku-lsp";

const HOW_TO_GET_IT =
  "Install the .vsix for this platform, which has the server inside, or run " +
  "`cargo install --locked --path .` in the source folder.";

/**
 * The server to run: the user's choice if there is one, else the one inside the extension, else
 * the one on PATH. Throws a message for the user if that does not run.
 */
export async function findServer(configured: string, extensionPath: string): Promise<string> {
  if (configured !== "") {
    const path = configured.replace(/^~(?=[/\\])/, homedir());
    const failure = await probe(path);
    if (failure === undefined) return path;
    throw new Error(
      `The setting sudoku.server.path names "${configured}", which is not a working ${NAME}. ` +
        failure +
        `Correct the setting, or clear it to use the server inside the extension.`,
    );
  }
  const bundled = join(
    extensionPath,
    "server",
    NAME + (process.platform === "win32" ? ".exe" : ""),
  );
  let failures = "";
  for (const path of [bundled, NAME]) {
    const failure = await probe(path);
    if (failure === undefined) return path;
    failures += failure;
  }
  throw new Error(`No working ${NAME} is in the extension or on PATH. ${failures}${HOW_TO_GET_IT}`);
}

/**
 * Undefined if `path` is the server. Otherwise a sentence on why it did not start, such as the
 * loader's about a missing library; that is empty if there is no such program, or it is another one.
 */
async function probe(path: string): Promise<string | undefined> {
  try {
    const { stdout } = await promisify(execFile)(path, ["--version"], { timeout: 30_000 });
    return stdout.startsWith(NAME) ? undefined : "";
  } catch (error) {
    const { code, signal, stderr } = error as ExecFileException;
    // A program whose loader is missing, as on Alpine or NixOS, is reported as missing itself.
    if (code === "ENOENT") return existsSync(path) ? `The loader for ${path} is missing. ` : "";
    const said = stderr?.trim().split("\n")[0]?.slice(0, 300) ?? "";
    return `Starting it failed with: ${said === "" ? String(signal ?? code) : said}. `;
  }
}
