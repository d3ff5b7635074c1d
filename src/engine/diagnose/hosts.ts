/** Loopback, private, link-local and carrier (100.64/10, which VPNs also use) IPv4 addresses. */
const NEARBY = /^(?:127|10|192\.168|169\.254|172\.(?:1[6-9]|2\d|3[01])|100\.(?:6[4-9]|[7-9]\d|1[01]\d|12[0-7]))\./;

export function isOnInternet(host = ''): boolean {
  const ipv4 = /^(?:::ffff:)?(\d+(?:\.\d+){3})$/.exec(host)?.[1];
  return ipv4 ? !NEARBY.test(ipv4) : /^[23][\da-f]{3}:/.test(host);
}
