import { addView } from "./add.js";
import { isStaff, keepToken, showSession, signIn } from "./api.js";
import { caseView, editView } from "./case.js";
import { casesView } from "./cases.js";
import { diagnoseView } from "./diagnose.js";
import { docsView } from "./docs.js";
import { draftsView, draftView } from "./drafts.js";
import { manageView } from "./manage.js";
import { address, start } from "./router.js";

document.getElementById("session").onclick = () => {
  if (!isStaff()) return signIn();
  keepToken(null);
  if (location.href.startsWith(address("drafts"))) location.assign(address("")); // drafts are for staff's eyes
};
showSession();

start([
  [/^$/, diagnoseView],
  [/^add$/, addView],
  [/^cases$/, casesView],
  [/^cases\/([^/]+)$/, caseView],
  [/^cases\/([^/]+)\/edit$/, editView],
  [/^drafts$/, draftsView],
  [/^drafts\/([^/]+)$/, draftView],
  [/^manage$/, manageView],
  [/^docs$/, docsView],
]);
