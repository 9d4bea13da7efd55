import type { Plugin } from 'vite';

/** js-aruco2 exports by assigning to `this`, which Node understands and bundlers do not. */
export function aruco(): Plugin {
  return {
    name: 'neon-recess:aruco',
    config: () => ({ optimizeDeps: { exclude: ['js-aruco2'] } }),
    transform: {
      filter: { id: /js-aruco2\/src\/cv\.js/ },
      handler: (code) => code.replace('this.CV = CV;', 'export default { CV };'),
    },
  };
}
