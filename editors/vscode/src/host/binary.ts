import { execFile } from "node:child_process";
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
    if (await isServer(path)) return path;
    throw new Error(
      `The setting sudoku.server.path names "${configured}", which is not a working ${NAME}. ` +
        `Correct the setting, or clear it to use the server inside the extension.`,
    );
  }
  const bundled = join(
    extensionPath,
    "server",
    NAME + (process.platform === "win32" ? ".exe" : ""),
  );
  for (const path of [bundled, NAME]) {
    if (await isServer(path)) return path;
  }
  throw new Error(`No working ${NAME} is in the extension or on PATH. ${HOW_TO_GET_IT}`);
}

async function isServer(path: string): Promise<boolean> {
  try {
    const { stdout } = await promisify(execFile)(path, ["--version"], { timeout: 30_000 });
    return stdout.startsWith(NAME);
  } catch {
    return false;
  }
}
