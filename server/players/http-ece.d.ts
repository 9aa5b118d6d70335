declare module "http_ece" {
  export function encrypt(
    text: Buffer,
    params: { version: "aes128gcm"; privateKey: import("node:crypto").ECDH; dh: string; authSecret: string },
  ): Buffer;
}
