// The package has types, but its `exports` hide them.
declare module "esbuild-plugin-license" {
  interface Bundled {
    packageJson: { name: string; version: string };
    licenseText: string;
  }
  export default function licenses(options: {
    banner: string;
    thirdParty: { output: { file: string; template(packages: Bundled[]): string } };
  }): import("esbuild").Plugin;
}
