import { readFile, stat } from 'node:fs/promises';
import * as vscode from 'vscode';

/**
 * Reads from any of VS Code's file systems. Each of its calls first waits for the window, which is busy while a view
 * opens, so a file on disk is read directly.
 */

const codeOf = (error: unknown) => (error as { code?: string }).code ?? '';

export const isMissing = (error: unknown) => ['FileNotFound', 'ENOENT', 'ENOTDIR'].includes(codeOf(error));
export const isDenied = (error: unknown) => ['NoPermissions', 'EACCES', 'EPERM'].includes(codeOf(error));

export async function sizeOf(uri: vscode.Uri): Promise<number> {
  return (await (uri.scheme === 'file' ? stat(uri.fsPath) : vscode.workspace.fs.stat(uri))).size;
}

export async function bytesOf(uri: vscode.Uri): Promise<Uint8Array> {
  return uri.scheme === 'file' ? readFile(uri.fsPath) : vscode.workspace.fs.readFile(uri);
}

export async function exists(uri: vscode.Uri): Promise<boolean> {
  try {
    await sizeOf(uri);
    return true;
  } catch (error) {
    if (isMissing(error)) return false;
    throw error;
  }
}
