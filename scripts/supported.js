/**
 * Why Parlour cannot be installed here, if it cannot. npm would only warn, and leave out native code that is needed.
 * @type {(system: { version: string, platform: string, arch: string }) => string | undefined}
 */
export function whyUnsupported({ version, platform, arch }) {
  const [major = 0, minor = 0] = version.slice(1).split(".").map(Number);
  const isSupported = major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19);
  if (!isSupported)
    return `Parlour needs Node 22.12 or newer, or Node 20 from 20.19, and this is ${version}, so get one from https://nodejs.org.`;
  if (platform === "win32" && arch !== "x64")
    return "On Windows, Parlour's SQLite is built only for x64, so use the x64 build of Node, or WSL.";
  return undefined;
}
