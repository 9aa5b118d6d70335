import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findProgram, PROGRAMS } from "../../scripts/programs.js";
import { packagePath } from "../../server/package.ts";
import { launch, makeFolder, sparePort, untilListening } from "./process.ts";

// Real proxies on loopback. Nothing here needs a test runner.

export const CADDY = findProgram(PROGRAMS.caddy);
export const NGINX = findProgram(PROGRAMS.nginx);
export const OPENSSL = findProgram(PROGRAMS.openssl);

const CERTIFICATE =
  "req -x509 -nodes -newkey rsa:2048 -keyout privkey.pem -out fullchain.pem -subj /CN=parlour -addext subjectAltName=IP:127.0.0.1";

const recipe = (name) => readFileSync(packagePath("deploy", name), "utf8");

/** `siteAt` gives the `server` block for a port and a folder of nginx's own. */
export async function startNginx(siteAt) {
  const [folder, port] = [makeFolder(), await sparePort()];
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (use) => `${use}_temp_path ${use};`,
  );
  writeFileSync(
    join(folder.path, "nginx.conf"),
    `daemon off; master_process off; pid nginx.pid; events {}
    http { log_format short "$status $request_uri"; access_log access.log short; ${scratch.join(" ")}
    ${siteAt(port, folder.path)} }`,
  );
  const nginx = launch(NGINX, ["-p", folder.path, "-c", "nginx.conf", "-e", "stderr"]);
  await untilListening(nginx, port);
  return { port, ...handleOf(nginx, folder) };
}

/** Runs deploy/nginx.conf, with only its ports and its certificate's folder changed. */
export async function startNginxRecipe(nodes) {
  const nginx = await startNginx((port, folder) => {
    execFileSync(OPENSSL, CERTIFICATE.split(" "), { cwd: folder, stdio: "ignore" });
    return recipe("nginx.conf")
      .replace(/127\.0\.0\.1:300([01]) /g, (_, index) => `${new URL(nodes[index].url).host} `)
      .replace("listen 443", `listen 127.0.0.1:${port}`)
      .replaceAll("/etc/letsencrypt/live/games.example.org", folder);
  });
  return { ...nginx, url: `https://127.0.0.1:${nginx.port}`, ca: nginx.read("fullchain.pem") };
}

/** Runs deploy/Caddyfile unchanged, under options that keep Caddy to loopback and have it sign its own certificate. */
export async function startCaddyRecipe(node) {
  const [folder, port] = [makeFolder(), await sparePort()];
  const options = [
    "admin off",
    "local_certs",
    "skip_install_trust",
    "ocsp_stapling off",
    "auto_https disable_redirects",
    "default_bind 127.0.0.1",
    `https_port ${port}`,
  ];
  writeFileSync(join(folder.path, "Caddyfile"), `{\n${options.join("\n")}\n}\n${recipe("Caddyfile")}`);
  const homes = { HOME: folder.path, XDG_DATA_HOME: folder.path, XDG_CONFIG_HOME: folder.path };
  const env = { ...homes, DOMAIN: "127.0.0.1", UPSTREAM: new URL(node.url).host };
  const caddy = launch(CADDY, ["run"], { cwd: folder.path, env });
  await caddy.printed(/certificate obtained successfully/);
  const handle = handleOf(caddy, folder);
  return {
    ...handle,
    url: `https://127.0.0.1:${port}`,
    ca: handle.read("caddy/pki/authorities/local/root.crt"),
  };
}

function handleOf(program, folder) {
  return {
    read: (file) => readFileSync(join(folder.path, file), "utf8"),
    close: () => program.stop().then(folder.remove),
  };
}
