import * as vscode from "vscode";

/** A request that may be slow: after a moment it shows its progress, with a Cancel button. */
export class Search {
  private readonly source = new vscode.CancellationTokenSource();
  private slow = false;
  private unwanted = false;

  constructor(private readonly title: string) {}

  /** Gives nothing if the request is cancelled, without waiting for the server to agree. */
  async run<T>(request: (token: vscode.CancellationToken) => Promise<T>): Promise<T | undefined> {
    const { token } = this.source;
    const cancelled = new Promise<undefined>((resolve) => {
      token.onCancellationRequested(() => resolve(undefined));
    });
    const result = Promise.race([cancelled, request(token)]);
    const timer = setTimeout(() => this.showProgress(result), SLOW_MS);
    try {
      return await result;
    } finally {
      clearTimeout(timer);
      this.source.dispose();
    }
  }

  /** Cancels the request if it is slow, or when it turns out to be. */
  abandon(): void {
    this.unwanted = true;
    if (this.slow) this.source.cancel();
  }

  private showProgress(result: Promise<unknown>): void {
    this.slow = true;
    if (this.unwanted) return this.source.cancel();
    const location = vscode.ProgressLocation.Notification;
    void vscode.window.withProgress(
      { location, title: this.title, cancellable: true },
      (_, token) => {
        token.onCancellationRequested(() => this.source.cancel());
        return result.catch(() => undefined);
      },
    );
  }
}

const SLOW_MS = 700;
