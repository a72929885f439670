// Reads and rewrites the plain filters of a query. What a query means is the server's business.
const PIECE = /"[^"]*"?|[()]|\s+|[^\s()"]+/g;
const FILTER = /^([^\s:=<>!"()-]+)(<=|>=|[:=<>])(.+)$/;

export const folded = (text) => text.normalize("NFKC").toLowerCase();

/** Splits at the spaces that are outside quotes and brackets. A query with a bare `or` is one term. */
function termsOf(query) {
  const terms = [""];
  let depth = 0;
  for (const [piece] of query.normalize("NFKC").matchAll(PIECE)) {
    depth += (piece === "(") - (piece === ")");
    if (depth <= 0 && !piece.trim()) terms.push("");
    else terms[terms.length - 1] += piece;
  }
  return terms.some((term) => folded(term) === "or") ? [`(${query.trim()})`] : terms.filter(Boolean);
}

function valuesIn(term, { names, sign }) {
  const [, name, itsSign, listed] = folded(term).match(FILTER) ?? [];
  if (!names.includes(name) || itsSign.replace(/^=$/, ":") !== sign) return null;
  return Array.from(listed.matchAll(/"([^"]*)"|([^",]+)/g), ([, quoted, bare]) => quoted ?? bare);
}

export function valuesOf(query, filter) {
  return termsOf(query).flatMap((term) => valuesIn(term, filter) ?? []);
}

/** The query with this filter set to these values, and the rest as it was typed. */
export function withValues(query, filter, values) {
  const terms = termsOf(query).filter((term) => !valuesIn(term, filter));
  const written = values.map((value) => (/[\s(),"]/.test(value) ? `"${value.replaceAll('"', "")}"` : value));
  if (values.length) terms.push(`${filter.names[0]}${filter.sign}${written.join(",")}`);
  return terms.join(" ");
}
