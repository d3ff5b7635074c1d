/** The size of the first packet, once its header is whole. mqtt-packet would decode it, and the bytes must pass unchanged. */
function sizeOf(bytes: Buffer): number {
  let length = 0;
  for (let at = 1; at < bytes.length; at++) {
    const byte = bytes[at] ?? 0;
    length += (byte & 0x7f) * 128 ** (at - 1);
    if (byte < 0x80) return at + 1 + length;
  }
  return Infinity;
}

/** Gives a function that takes the chunks of a stream, and calls `onPacket` with each whole MQTT packet. */
export function splitPackets(onPacket: (packet: Buffer) => void): (chunk: Buffer) => void {
  let bytes = Buffer.alloc(0);
  return (chunk) => {
    bytes = Buffer.concat([bytes, chunk]);
    for (let size = sizeOf(bytes); size <= bytes.length; size = sizeOf(bytes)) {
      onPacket(bytes.subarray(0, size));
      bytes = bytes.subarray(size);
    }
  };
}
