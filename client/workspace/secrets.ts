import pLimit from 'p-limit';
import type * as vscode from 'vscode';

let storage: vscode.SecretStorage;

export function useSecretStorage(secrets: vscode.SecretStorage): void {
  storage = secrets;
}

/** Values by name, in one entry of VS Code's secret storage, which cannot list its entries. */
export class Secrets<T> {
  private readonly inTurn = pLimit(1);

  constructor(private readonly key: string) {}

  /** Also fires for a change in another window. */
  readonly onDidChange = (listener: () => void): vscode.Disposable =>
    storage.onDidChange(({ key }) => key === this.key && listener());

  all(): Promise<Record<string, T>> {
    return this.inTurn(() => this.read());
  }

  async get(name: string): Promise<T | undefined> {
    return new Map(Object.entries(await this.all())).get(name);
  }

  /** Undefined removes it. */
  set(name: string, value: T | undefined): Promise<void> {
    return this.inTurn(async () => storage.store(this.key, JSON.stringify({ ...(await this.read()), [name]: value })));
  }

  private async read(): Promise<Record<string, T>> {
    return JSON.parse((await storage.get(this.key)) ?? '{}') as Record<string, T>;
  }
}
