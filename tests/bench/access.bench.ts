// Processor time of access rules. Once a file is read, a decision should cost about the same whatever its size.
import { compileAccess } from '../../src/engine/index.ts';
import { medianMs } from './cpu.ts';

const DECISIONS = 30_000;
const FILES = {
  mosquitto: (users) =>
    `${users.map((user) => `user ${user}\ntopic site/${user}/#\ntopic deny site/${user}/key\n`).join('')}pattern write status/%c\n`,
  emqx: (users) =>
    `${users.map((user) => `{deny, {user, "${user}"}, all, ["site/${user}/key"]}.\n{allow, {user, "${user}"}, all, ["site/${user}/#"]}.\n`).join('')}{deny, all}.\n`,
};

function measure(dialect, count) {
  const users = Array.from({ length: count }, (_, index) => `user${String(index).padStart(5, '0')}`);
  const text = FILES[dialect](users);
  const rules = compileAccess(text);
  // Of every three, one is allowed, one is denied by its user's line, and one is for another user's topic.
  const requests = Array.from({ length: DECISIONS }, (_, index) => {
    const username = users[(index * 7919) % count];
    const topic = [`site/${username}/a`, `site/${username}/key`, 'site/other/a'][index % 3];
    return { clientId: 'lamp', username, action: 'publish', topic };
  });
  const ms = medianMs(() => {
    const allowed = requests.filter((request) => rules.check(request).allowed).length;
    if (allowed !== DECISIONS / 3) throw new Error(`${allowed} requests were allowed.`);
  });
  const [first, last] = [users[0], users.at(-1)].map((username) => ({ clientId: username, username }));
  return {
    dialect,
    users: count,
    'reading, ms': medianMs(() => compileAccess(text)),
    'a decision, µs': Number(((ms * 1000) / DECISIONS).toFixed(1)),
    'reach, ms': medianMs(() => rules.reach(first, last)),
  };
}

const MANY_LINES = {
  mosquitto: (sites) => sites.map((site) => `pattern ${site}/%c/#\n`).join(''),
  emqx: (sites) => `${sites.map((site) => `{allow, all, all, ["${site}/\${clientid}/#"]}.\n`).join('')}{deny, all}.\n`,
};

/** Every line applies to both clients, and none joins them, so `reach` has to try them all. */
function measureReach(dialect, lines) {
  const rules = compileAccess(MANY_LINES[dialect](Array.from({ length: lines }, (_, index) => `site${index}`)));
  return { dialect, lines, 'reach, ms': medianMs(() => rules.reach({ clientId: 'a' }, { clientId: 'b' }), 3) };
}

console.table(Object.keys(MANY_LINES).flatMap((dialect) => [100, 1000].map((lines) => measureReach(dialect, lines))));
console.table(Object.keys(FILES).flatMap((dialect) => [10, 10_000].map((count) => measure(dialect, count))));
