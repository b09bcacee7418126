/** The files that every user's page loads, by the module's manifest. */
export const loadedBy = ({ esmodules, styles, languages }) => [
  ...esmodules,
  ...styles,
  languages[0].path,
];
