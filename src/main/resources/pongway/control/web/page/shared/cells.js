/** Rows of states: 0 is dead, 1 alive, and the rest are resting.
 * @typedef {number[][]} Cells */

/** @param {string[]} rows of . and O
 * @returns {Cells} */
export function cellsOf(rows) {
  return rows.map((row) => [...row].map((cell) => (cell === "O" ? 1 : 0)));
}

/** A seed's text, as its owner would type it.
 * @param {Cells} cells
 * @param {{comment?: string, rule?: string, edges?: string}} [notes] */
export function asArray(cells, { comment, rule, edges } = {}) {
  const comments = [comment?.trim(), rule && `rule: ${rule}`, edges && `edges: ${edges}`]
    .filter(Boolean)
    .map((note) => `// ${note}\n`);
  const rows = cells.map((row) => `  { ${row.join(", ")} }`);
  return `${comments.join("")}int Seed[${cells.length}][${cells[0].length}] =\n{\n${rows.join(",\n")}\n};\n`;
}
