export type RpsReason = "thrown_already";
