import { type PluginObj, transformAsync, types } from "@babel/core";
import macros from "@lingui/babel-plugin-lingui-macro";
import { compileMessageOrThrow } from "@lingui/message-utils/compileMessage";
import type { Plugin } from "vite";

/** Parses each English message now, so that the page needs no parser. The macros mark theirs with a comment. */
const compileEnglish: PluginObj = {
  visitor: {
    ObjectProperty({ node, parent }) {
      const isMarked = parent.leadingComments?.some(({ value }) => value.includes("i18n"));
      // Nothing is looked up, and ids compress badly.
      if (isMarked && types.isIdentifier(node.key, { name: "id" })) node.value = types.stringLiteral("");
      if (isMarked && types.isIdentifier(node.key, { name: "message" }) && types.isStringLiteral(node.value))
        node.value = types.valueToNode(compileMessageOrThrow(node.value.value));
    },
  },
};

/** Expands Lingui's macros. English stays beside the code that says it, and so loads with that code. */
export function messages(): Plugin {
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
          plugins: [[macros, { stripMessageField: false }], compileEnglish],
        });
        return result?.code;
      },
    },
  };
}
