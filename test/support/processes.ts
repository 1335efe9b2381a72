import { execFileSync } from 'node:child_process';

/** Leaves out processes that have ended and only wait for their parent to notice. */
function livingProcesses() {
  return execFileSync('ps', ['-A', '-o', 'pid=,ppid=,stat='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , state]) => !state.startsWith('Z'))
    .map(([pid, parent]) => ({ pid: Number(pid), parent: Number(parent) }));
}

export function stillAlive(pids: number[]): number[] {
  return livingProcesses().flatMap(({ pid }) => (pids.includes(pid) ? pid : []));
}

/** A process with its children, their children and so on. */
export function familyOf(root: number, all = livingProcesses()): number[] {
  return [root, ...all.flatMap(({ pid, parent }) => (parent === root ? familyOf(pid, all) : []))];
}
