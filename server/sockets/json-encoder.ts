import { Encoder, type Packet, PacketType } from "socket.io-parser";

/** Writes the same packets as socket.io's own encoder, without searching each for binary data. Parlour sends none. */
export class JsonEncoder extends Encoder {
  override encode(packet: Packet): unknown[] {
    const { type, nsp, id = "", data } = packet;
    const isMessage = nsp === "/" && (type === PacketType.EVENT || type === PacketType.ACK);
    return isMessage ? [`${type}${id}${JSON.stringify(data)}`] : super.encode(packet);
  }
}
