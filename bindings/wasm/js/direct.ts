// Builds the value that `../src/direct.rs` dictates. A key is a name's number, or negative in a list.

type Container = Record<string, unknown> | unknown[];

const names: string[] = [];
const outer: Container[] = [];
const result: unknown[] = [];
let current: Container = result;

export function addName(name: string): number {
  return names.push(name) - 1;
}

function put(key: number, value: unknown): void {
  if (key < 0) (current as unknown[]).push(value);
  else (current as Record<string, unknown>)[names[key] as string] = value;
}

export const putNumber = put;

export function putBoolean(key: number, value: boolean): void {
  put(key, value);
}

export function putNull(key: number): void {
  put(key, null);
}

export function putName(key: number, name: number): void {
  put(key, names[name]);
}

export function open(key: number, isList: boolean): void {
  const inner = isList ? [] : {};
  put(key, inner);
  outer.push(current);
  current = inner;
}

export function close(): void {
  current = outer.pop() ?? result;
}

export function finish(): unknown {
  outer.length = 0;
  current = result;
  return result.pop();
}
