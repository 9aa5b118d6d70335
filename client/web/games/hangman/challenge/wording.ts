import { t } from "@lingui/core/macro";

export function playerCalled({ name }: { name: string }): string {
  return name || t`No name`;
}
