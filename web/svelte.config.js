export default {
  compilerOptions: {
    runes: true,
    discloseVersion: false,
    // The default's prefix would be in every rule and on every element.
    cssHash: ({ hash, filename }) => `s${hash(filename)}`,
  },
};
