import { i18n } from "@lingui/core";

// English needs no catalogue: the build leaves each sentence where it was written.
i18n.loadAndActivate({ locale: "en", messages: {} });
