/** The build turns a Markdown file into this. */
declare module "*.md" {
  const sections: { anchor: string; html: string }[];
  export default sections;
}
