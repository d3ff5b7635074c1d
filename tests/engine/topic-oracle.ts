// A second, slow statement of section 4.7, sharing no code and no method with the engine: it works on whole levels.

export function oracleValidFilter(filter, version = '5.0') {
  let levels = filter.split('/');
  if (version === '5.0' && levels[0] === '$share' && levels.length > 1) {
    if (levels.length < 3 || !/^[^+#]+$/.test(levels[1])) return false;
    levels = levels.slice(2);
  }
  if (levels.join('/') === '') return false;
  return levels.every(
    (level, index) => level === '+' || (level === '#' ? index === levels.length - 1 : !/[+#]/.test(level)),
  );
}

/** 0 for a match, otherwise the first level that fails. */
export function oracleFailingLevel(filter, name) {
  if (/^[+#]/.test(filter) && name.startsWith('$')) return 1;
  const walk = ([wanted, ...moreWanted], [found, ...moreFound], level) => {
    if (wanted === '#' || (wanted === undefined && found === undefined)) return 0;
    if (wanted === undefined || found === undefined || (wanted !== '+' && wanted !== found)) return level;
    return walk(moreWanted, moreFound, level + 1);
  };
  return walk(filter.split('/'), name.split('/'), 1);
}

/** Every non-empty string of up to `longest` pieces. */
export function allStrings(pieces, longest) {
  if (longest === 0) return [];
  return [...pieces, ...allStrings(pieces, longest - 1).flatMap((start) => pieces.map((piece) => start + piece))];
}

/** Every topic of up to `deepest` of these levels, the shallowest first. */
export const allPaths = (levels, deepest) =>
  allStrings(
    levels.map((level) => `/${level}`),
    deepest,
  )
    .map((path) => path.slice(1))
    .filter(Boolean);
