import { createHash } from "node:crypto";
import { type PluginObj, transformAsync, types } from "@babel/core";
import macros from "@lingui/babel-plugin-lingui-macro";
import type { CatalogType } from "@lingui/cli/api";
import { type CompiledMessage, compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import type { Plugin } from "vite";
import type { Part } from "../../client/web/ui/language.ts";
import { LANGUAGE_MARK, PAGE_LANGUAGES } from "../../shared/languages.ts";
import { readCatalogues } from "./catalogues.ts";
import { formsOf } from "./forms.ts";

interface Message {
  id: string;
  english: string;
  /** Its placeholders, in the order that their values are passed. */
  names: string[];
}

/** Expands Lingui's macros and leaves them in English, for the tests and `npm run dev`. */
export function englishMessages(): Plugin {
  return expandMacros((message) => types.valueToNode(compile(message)));
}

/**
 * Expands Lingui's macros, and writes a copy of each script in each language. A sentence then loads with the
 * code that says it, and the page needs neither a catalogue nor a parser.
 */
export async function translatedMessages(): Promise<Plugin> {
  const catalogues = await readCatalogues();
  const marked = new Map<string, Message>();
  const translate = (code: string, language: string): string =>
    code.replaceAll(LANGUAGE_MARK, language).replace(/__message_\w+/g, (mark) => {
      const message = marked.get(mark);
      return message
        ? JSON.stringify(compile(message, catalogues[language]?.[message.id]?.translation))
        : mark;
    });
  const fileNames = `assets/${LANGUAGE_MARK}-[name]-[hash].js`;

  return {
    ...expandMacros((message) => {
      const mark = `__message_${Buffer.from(message.id).toString("hex")}`;
      marked.set(mark, message);
      return types.identifier(mark);
    }),
    outputOptions: (options) => ({ ...options, entryFileNames: fileNames, chunkFileNames: fileNames }),
    // Browsers keep a script for good, so a corrected translation has to rename it.
    augmentChunkHash: () => createHash("sha256").update(JSON.stringify(catalogues)).digest("hex"),
    generateBundle: {
      order: "post",
      handler(_options, bundle) {
        for (const [name, file] of Object.entries(bundle)) {
          if (file.type !== "chunk") continue;
          for (const language of PAGE_LANGUAGES) {
            const source = translate(file.code, language);
            this.emitFile({ type: "asset", fileName: name.replace(LANGUAGE_MARK, language), source });
          }
          delete bundle[name];
        }
        const forServer = Object.entries(catalogues).map(([language, each]) => [language, byEnglish(each)]);
        const source = JSON.stringify(Object.fromEntries(forServer));
        this.emitFile({ type: "asset", fileName: "translations.json", source });
      },
    },
  };
}

/** No macro runs on the server, so it looks a sentence up by its English. */
function byEnglish(catalogue: CatalogType | null): Record<string, string | undefined> {
  const entries = Object.entries(catalogue ?? {}).filter(([, { context }]) => !context);
  return Object.fromEntries(entries.map(([id, { message = id, translation }]) => [message, translation]));
}

function compile({ english, names }: Message, translation?: string): string | Part[] {
  const partsOf = (tokens: CompiledMessage): Part[] =>
    tokens.map((token): Part => {
      if (typeof token === "string") return token;
      const [name, kind] = token;
      const index = names.indexOf(name);
      if (!kind) return index;
      const forms = Object.fromEntries(formsOf(token).map(([form, text]) => [form, partsOf(text)]));
      return kind === "selectordinal" ? [index, forms, "ordinal"] : [index, forms];
    });
  const parts = partsOf(compileMessageOrThrow(translation || english));
  return names.length > 0 ? parts : parts.join("");
}

function expandMacros(write: (message: Message) => types.Expression): Plugin {
  return {
    name: "messages",
    enforce: "pre",
    transform: {
      filter: { id: /\.tsx?$/, code: /from "@lingui\/core\/macro"/ },
      async handler(source, filename) {
        const result = await transformAsync(source, {
          filename,
          babelrc: false,
          configFile: false,
          retainLines: true,
          parserOpts: { plugins: filename.endsWith("x") ? ["typescript", "jsx"] : ["typescript"] },
          plugins: [[macros, { stripMessageField: false }], rewriteMessages(write)],
        });
        return result?.code;
      },
    },
  };
}

/** The macros leave `format._({ id, message, values })`, which becomes `format(parts, ...values)` or plain text. */
function rewriteMessages(write: (message: Message) => types.Expression): PluginObj {
  return {
    visitor: {
      ObjectExpression(path) {
        if (!path.node.leadingComments?.some(({ value }) => value.includes("i18n"))) return;
        const { id, message, values } = fieldsOf(path.node);
        const callee = types.isCallExpression(path.parent) ? path.parent.callee : undefined;
        if (
          !types.isStringLiteral(id) ||
          !types.isStringLiteral(message) ||
          !types.isMemberExpression(callee)
        )
          throw path.buildCodeFrameError("Write a message with t, plural, select or selectOrdinal.");
        const given = fieldsOf(values);
        const written = write({ id: id.value, english: message.value, names: Object.keys(given) });
        path.parentPath.replaceWith(
          values ? types.callExpression(callee.object, [written, ...Object.values(given)]) : written,
        );
      },
    },
  };
}

function fieldsOf(node: types.Node | undefined): Record<string, types.Expression> {
  const fields = (types.isObjectExpression(node) ? node.properties : []).flatMap((field) => {
    if (!types.isObjectProperty(field) || !types.isExpression(field.value)) return [];
    const { key } = field;
    return [[types.isIdentifier(key) ? key.name : "value" in key && key.value, field.value]];
  });
  return Object.fromEntries(fields);
}
