import { transformAsync, types, type PluginObj } from '@babel/core';
import macros from '@lingui/babel-plugin-lingui-macro';
import { getConfig } from '@lingui/conf';
import { compileMessageOrThrow } from '@lingui/message-utils/compileMessage';
import { lingui } from '@lingui/vite-plugin';
import type { Plugin } from 'vite';

/** Lingui's own compiler would add 7 kB to the first screen, and run there. */
const compileEnglish: PluginObj = {
  visitor: {
    ObjectProperty({ node, parent }) {
      const isDescriptor = parent.leadingComments?.some(({ value }) => value.includes('i18n'));
      if (
        isDescriptor &&
        types.isIdentifier(node.key, { name: 'message' }) &&
        types.isStringLiteral(node.value)
      )
        node.value = types.valueToNode(compileMessageOrThrow(node.value.value));
    },
  },
};

/**
 * Compiles the catalogues, and the messages in the source. Those keep their English, so a screen
 * brings its own and no catalogue is fetched for it.
 */
export function messages(): Plugin[] {
  const options = { stripMessageField: false, linguiConfig: getConfig() };
  const inSource: Plugin = {
    name: 'messages-in-source',
    enforce: 'pre',
    transform: {
      filter: { id: /\/src\/.*\.tsx?$/, code: /@lingui\/\w+\/macro/ },
      async handler(source, filename) {
        const result = await transformAsync(source, {
          filename,
          configFile: false,
          sourceMaps: true,
          parserOpts: { plugins: filename.endsWith('x') ? ['typescript', 'jsx'] : ['typescript'] },
          plugins: [[macros, options], compileEnglish],
        });
        return { code: result?.code ?? source, map: JSON.stringify(result?.map) };
      },
    },
  };
  return [inSource, ...lingui({ failOnCompileError: true })];
}
