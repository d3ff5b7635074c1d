// Debug logs of any length, for the benchmarks of Diagnose.
const message = (topic, qos) => `(d0, q${qos}, r0, m${qos}, '${topic}', ... (4 bytes))`;
const arrive = (id, filter, at = 1) => [
  `New connection from 10.0.${(at >> 8) & 255}.${at & 255}:50000 on port 1883.`,
  `New client connected from 10.0.${(at >> 8) & 255}.${at & 255}:50000 as ${id} (p2, c1, k60).`,
  `Sending CONNACK to ${id} (0, 0)`,
  `Received SUBSCRIBE from ${id}`,
  `\t${filter} (QoS 1)`,
  `Sending SUBACK to ${id}`,
];
const report = (at) => [
  `Received PUBLISH from d${at} ${message(`s/${at}/t`, 1)}`,
  `Sending PUBLISH to hub ${message(`s/${at}/t`, 1)}`,
  `Sending PUBACK to d${at} (m1, rc0)`,
  'Received PUBACK from hub (Mid: 1, RC:0)',
];

/** The lines of each turn of a system, after its hub has subscribed. */
export const SYSTEMS = {
  '100 clients that publish': (turn) => report(turn % 100),
  '10,000 clients that come and go': (turn) => {
    const at = turn % 10_000;
    return [...arrive(`d${at}`, `c/${at}`, at), ...report(at), `Client d${at} disconnected.`];
  },
  '10,000 clients with one filter': (turn) => {
    const at = turn % 10_000;
    return [
      ...arrive(`d${at}`, 's/#', at),
      `Client d${at} disconnected.`,
      ...report(turn % 50).slice(0, 2),
      ...report(0).slice(3),
    ];
  },
  '10,000 pairs that share an id': (turn) => [
    `Client d${turn % 10_000} already connected, closing old connection.`,
    ...arrive(`d${turn % 10_000}`, 'c', (turn % 20_000) + 1),
  ],
};

export function* pieces(system, lines) {
  let piece = arrive('hub', 's/#').map((line) => `1800000000: ${line}\n`);
  for (let [turn, left] = [0, lines - piece.length]; left > 0; turn++) {
    const own = system(turn).slice(0, left);
    left -= own.length;
    piece.push(...own.map((line) => `${1_800_000_000 + (turn >> 8)}: ${line}\n`));
    if (piece.length < 1000 && left > 0) continue;
    yield piece.join('');
    piece = [];
  }
}
