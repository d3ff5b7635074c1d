// Processor time and memory of diagnose. Ten times the lines should take ten times as long, and no more memory.
import { readTopics, startDiagnosis } from '../../src/engine/index.ts';
import { cpuNow, medianMs } from './cpu.ts';
import { pieces, SYSTEMS } from './debug-logs.ts';

function read(source) {
  const diagnoser = startDiagnosis();
  for (const piece of source) diagnoser.feed(piece);
  if (diagnoser.finish().files[0].unread) throw new Error('Some lines were not understood.');
  return diagnoser;
}

function heldMb(system, lines) {
  globalThis.gc();
  const before = process.memoryUsage().heapUsed;
  const diagnoser = read(pieces(system, lines));
  globalThis.gc();
  return diagnoser && Math.round((process.memoryUsage().heapUsed - before) / 1e6);
}

console.table(
  Object.entries(SYSTEMS).map(([name, system]) => {
    const [small, large] = [100_000, 1_000_000].map((lines) => [...pieces(system, lines)]);
    const text = large.join('');
    const ms = medianMs(() => read(large), 1);
    const start = cpuNow();
    const { problem } = readTopics(text);
    const topicsMs = cpuNow() - start;
    return {
      system: name,
      '100,000 lines, ms': medianMs(() => read(small), 3),
      'a million, ms': ms,
      'times readTopics': problem ? 'it refuses' : Number((ms / topicsMs).toFixed(2)),
      'held after 300,000, MB': heldMb(system, 300_000),
      'after a million, MB': heldMb(system, 1_000_000),
    };
  }),
);
