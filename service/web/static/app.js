import { addView } from "./add.js";
import { isStaff, keepToken, showSession, signIn } from "./api.js";
import { caseView, editView } from "./case.js";
import { casesView } from "./cases.js";
import { diagnoseView } from "./diagnose.js";
import { docsView } from "./docs.js";
import { draftView } from "./draft.js";
import { gapView } from "./gap.js";
import { manageView } from "./manage.js";
import { overviewView } from "./overview.js";
import { reviewView } from "./review.js";
import { address, render, start } from "./router.js";

document.getElementById("session").addEventListener("click", async () => {
  if (!isStaff()) {
    if ((await signIn()) && document.querySelector(".failure")) render();
    return;
  }
  keepToken(null);
  if (document.querySelector(".for-staff")) location.assign(address(""));
});
showSession();

start([
  [/^$/, diagnoseView],
  [/^add$/, addView],
  [/^cases$/, casesView],
  [/^cases\/([^/]+)$/, caseView],
  [/^cases\/([^/]+)\/edit$/, editView],
  [/^(?:review|drafts)$/, reviewView],
  [/^drafts\/([^/]+)$/, draftView],
  [/^gaps\/([^/]+)$/, gapView],
  [/^overview$/, overviewView],
  [/^manage$/, manageView],
  [/^docs$/, docsView],
]);
