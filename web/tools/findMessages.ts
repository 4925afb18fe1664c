/**
 * Finds the messages in a folder of TypeScript, and text that bypasses the catalogue.
 * `scripts/messages` runs it, and reads the JSON that it prints.
 */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";

/** What the leading arguments of each function are. */
const FUNCTIONS = new Map([
  ["t", ["message"]],
  ["rich", ["message"]],
  ["mark", ["message"]],
  ["tc", ["context", "message"]],
  ["tn", ["message", "plural", "count"]],
  ["richN", ["message", "plural", "count"]],
]);
const TEXT_ATTRIBUTES =
  /^(aria-(label|description|roledescription|valuetext)|alt|title|placeholder|label|hint|reason)$/;
const WORD = /\p{L}{2}/u;
const NOT_WORDS = /&\w+;|Dice Arena/g;

const calls: object[] = [];
const bypasses: object[] = [];

function search(file: string): void {
  const source = ts.createSourceFile(file, readFileSync(file, "utf8"), ts.ScriptTarget.Latest);
  const place = (node: ts.Node) => ({
    file,
    line: source.getLineAndCharacterOfPosition(node.getStart(source)).line + 1,
  });
  const report = (node: ts.Node) => {
    for (const text of shownText(node)) {
      if (WORD.test(text.replace(NOT_WORDS, ""))) bypasses.push({ ...place(node), text });
    }
  };
  // A file may have a `mark` of its own.
  const imported = source.statements
    .filter(ts.isImportDeclaration)
    .filter(({ moduleSpecifier }) => literal(moduleSpecifier)?.endsWith("/language"))
    .flatMap(({ importClause }) => importClause?.getText(source).match(/\w+/g) ?? []);
  ts.forEachChild(source, function visit(node) {
    // Such an element holds notation.
    if (ts.isJsxAttributes(node) && node.getText(source).includes("translate={false}")) return;
    if (ts.isCallExpression(node) && ts.isIdentifier(node.expression)) {
      const roles = FUNCTIONS.get(node.expression.text);
      if (roles && imported.includes(node.expression.text)) {
        calls.push({ ...place(node), ...describe(node, node.expression.text, roles) });
      }
    } else if (ts.isJsxElement(node) || ts.isJsxFragment(node)) {
      if (!isCode(node)) node.children.forEach(report);
    } else if (ts.isJsxAttribute(node) && TEXT_ATTRIBUTES.test(node.name.getText(source))) {
      if (node.initializer) report(node.initializer);
    }
    ts.forEachChild(node, visit);
  });
}

function isCode(node: ts.JsxElement | ts.JsxFragment): boolean {
  const tag = ts.isJsxElement(node) ? node.openingElement.tagName : undefined;
  return Boolean(tag && ts.isIdentifier(tag) && ["code", "pre"].includes(tag.text));
}

/** The fields of `Call` in scripts/message_sources.py. */
function describe(call: ts.CallExpression, name: string, roles: string[]) {
  const texts = roles.flatMap((role, index) =>
    role === "count" ? [] : [[role, literal(call.arguments[index])]],
  );
  const given = call.arguments[roles.length];
  return {
    function: name,
    texts: Object.fromEntries(texts),
    is_reference: isReference(call.arguments[0]),
    arguments: given ? keysOf(given) : [],
  };
}

function literal(node?: ts.Node): string | null {
  if (node && ts.isStringLiteralLike(node)) return node.text;
  if (node && ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.PlusToken) {
    const [left, right] = [literal(node.left), literal(node.right)];
    if (left !== null && right !== null) return left + right;
  }
  return null;
}

/** A variable or a lookup, which may give a message from `mark`. */
function isReference(node?: ts.Node): boolean {
  if (node && ts.isConditionalExpression(node)) {
    return isReference(node.whenTrue) && isReference(node.whenFalse);
  }
  if (node && ts.isCallExpression(node)) {
    return ts.isIdentifier(node.expression) && !FUNCTIONS.has(node.expression.text);
  }
  const kinds = [ts.isIdentifier, ts.isPropertyAccessExpression, ts.isElementAccessExpression];
  return Boolean(node && kinds.some((is) => is(node)));
}

/** Null if the keys cannot be read from the source. */
function keysOf(node: ts.Node): string[] | null {
  if (!ts.isObjectLiteralExpression(node)) return null;
  const keys = node.properties.map(({ name }) => (name && "text" in name ? name.text : null));
  return keys.every((key) => key !== null) ? keys : null;
}

/** The literal text that an expression in JSX may put on the page. */
function shownText(node?: ts.Node): string[] {
  if (!node) return [];
  if (ts.isJsxText(node) || ts.isStringLiteralLike(node)) return [node.text.trim()];
  if (ts.isJsxExpression(node) || ts.isParenthesizedExpression(node)) {
    return shownText(node.expression);
  }
  if (ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(shownText);
  if (ts.isTemplateExpression(node)) {
    return [node.head.text, ...node.templateSpans.map((span) => span.literal.text)];
  }
  if (ts.isBinaryExpression(node)) {
    const operator = ts.tokenToString(node.operatorToken.kind) ?? "";
    if (operator === "&&") return shownText(node.right);
    if (["+", "||", "??"].includes(operator)) return [node.left, node.right].flatMap(shownText);
  }
  return [];
}

const folder = process.argv[2];
for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
  if (/(?<!\.test|\.d)\.tsx?$/.test(name)) search(join(folder, name));
}
console.log(JSON.stringify({ calls, bypasses }));
