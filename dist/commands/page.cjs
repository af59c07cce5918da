const e=require("./main.cjs"),t=require("./version.cjs"),n=require("./view.cjs"),r=require("./sections.cjs"),i=require("./summary.cjs"),a=require("./secrets.cjs"),o=require("./agents.cjs");require("./text-finding.cjs");const s=require("./libraries.cjs");var c=class{source;constructor(e){this.source=e}};const l=/[&<>"'[]|:(?=:|$)/g;function u(e){return`&#${e.codePointAt(0)??0};`}function d(t){return t instanceof c?t.source:typeof t==`object`?t.map(d).join(``):t===!1||t===void 0?``:String(t).split(/\r?\n/).map(e.st).join(`
`).replace(l,u)}function f(e,...t){return new c(e.map((e,n)=>e+d(t[n])).join(``))}function p(e){let t=e.split("`");return t.length%2==0?e:t.map((e,t)=>t%2==1?f`<code>${e}</code>`:e)}function m({parts:e,severity:t,place:n}){let r=e.map(e=>typeof e==`string`?e:f`<code>${e.code}</code>`);return f`<li>${t&&f`<b class="badge ${t}">${t}</b> `}${r}${n&&f` <span class="note">${n}</span>`}</li>`}function ee({title:e,rows:t,none:n}){return f`<div><dt>${e}</dt><dd>${t.length>0?f`<ul>${t.map(m)}</ul>`:f`<span class="none">${n}</span>`}</dd></div>\n`}function h(e){let t=r.t(e).map(ee);return t.length>0&&f`<section><h3>Briefing</h3><dl class="card briefing">${t}</dl></section>`}function g(e,t){return f`<svg class="bar ${t}" aria-hidden="true"><rect width="${Math.min(100,Math.ceil(e*100))}%" height="100%"/></svg>`}function _(t){let{label:r,used:i,limit:a,unit:o}=t,s=i>a&&f`, <b>${e.dt(i-a)} over</b>`;return f`<li><span>${r}</span> <span>${e.dt(i)} of ${e.dt(a)} ${o}${s}</span>${g(i/a,n.o(t))}</li>`}function te({agent:t,files:r,budgets:i},a){let o=[...e.et(r,({mode:e})=>e)].map(([t,n])=>`${e.dt(n.length)} ${t.replace(`-`,` `)}`),s=n.a(r);return f`<article class="card agent"><h4>${t.name}</h4><p class="note">${e.pt(r.length,`file`)}${o.length>0&&`: ${o.join(`, `)}`}</p>
<ul><li><span>On every request</span> <span>about ${e.pt(s,`token`)}</span>${a!==void 0&&g(s/a,`cost`)}</li>${i.map(_)}</ul></article>\n`}function ne(e){let t=n.t(e),r=t.length>1?Math.max(1,...t.map(({files:e})=>n.a(e))):void 0,i=f`<p class="note">The grey bars compare the agents with each other. The others end at a limit.</p>`;return t.length>0&&f`<section><h3>Budgets</h3>${t.length>1&&i}<div class="agents">${t.map(e=>te(e,r))}</div></section>`}function v(t){return f`<td>${[...e.et(t,({answer:e})=>e)].map(([t,[{path:n,line:r},...i]])=>f`<div><b>${t}</b> <span class="note">${n}:${r}${i.length>0&&` and ${e.dt(i.length)} more`}</span></div>`)}</td>`}function y({question:e,project:t,global:n,differs:r},i){return f`<tr><th scope="row">${e}${r&&f` <span class="warning"><b class="badge">conflict</b></span>`}</th>${v(t)}${i&&v(n)}</tr>\n`}function b(e){let t=i.t(e).filter(({project:e})=>e.length>0),n=t.some(({global:e})=>e.length>0);return t.length>0&&f`<section><h3>Decisions</h3><div class="card decisions"><table>
<tr><th scope="col">Question</th><th scope="col">This project</th>${n&&f`<th scope="col">Your global rules</th>`}</tr>
${t.map(e=>y(e,n))}</table></div></section>`}function x(e){return e.position(Math.max(0,e.text.length-1)).line}function S(e,{first:t,last:n}){return{start:e.lineSpan(t).start,end:e.lineSpan(n).end}}function C(e,t){let n=x(t);if(n<=30)return[{first:1,last:n}];let r=[],i=0;for(let{line:t,endLine:a}of e.toSorted((e,t)=>e.line-t.line)){let e=Math.max(1,t-3),o=Math.min(n,Math.min(a,t+30)+3),s=r.at(-1);if(!(s&&o<=s.last)){if((i+=o-Math.max(e-1,s?.last??0))>300)break;s&&e<=s.last+1?r[r.length-1]={first:s.first,last:o}:r.push({first:e,last:o})}}return r}const w=[`plain`,`unsent`,`flagged`,`concealed`,`unsent concealed`],re={always:`always`,paths:`for some paths`,"on-demand":`on demand`,manual:`on request`,"not-loaded":`not loaded`};function T({readings:e,agents:t}){return e.filter(({agent:e})=>e.inUse||t.includes(e.agent.id))}function ie(t){return[...e.et(T(t),e=>e.file.mode)].map(([t,n])=>`${e.ft([...new Set(n.map(({agent:e})=>e.agent.name))])}: ${re[t]}`).join(` · `)}function ae(e){let{document:t}=e,n=T(e).flatMap(e=>e.file.mode===`not-loaded`?[]:e.file);if(n.length===0)return[{start:0,end:t.text.length}];let r=t.derive(o.K),[i,...a]=e.readings.map(e=>e.file.stripped??[]),s=a.map(e=>new Set(e.map(({start:e})=>e)));return[...r&&n.every(({text:e,mode:t})=>t!==`on-demand`&&!e.trimStart().startsWith(`---`))?[r.whole]:[],...(i??[]).filter(({start:e})=>s.every(t=>t.has(e)))]}function oe(e,t){let n=t.flatMap(({check:t,span:n,agents:r,repair:i})=>{if(!n)return[];if(t===`hidden/invisible`&&i?.kind===`edit`)return i.edits.map(({start:e,end:t})=>({start:e,end:t,mark:`concealed`}));let a=t===`load/truncated`&&e.agents.every(e=>r.includes(e));return[{...n,mark:t.startsWith(`hidden/`)?`concealed`:a?`unsent`:`flagged`}]});return[...ae(e).map(e=>({...e,mark:`unsent`})),...n]}function se({start:e,end:t},n){let r=new Uint8Array(t-e),[i,a,o]=[w.indexOf(`unsent`),w.indexOf(`concealed`),w.length-1];for(let s of n.toSorted((e,t)=>w.indexOf(e.mark)-w.indexOf(t.mark))){let n=w.indexOf(s.mark);for(let c=Math.max(s.start,e)-e;c<Math.min(s.end,t)-e;c++)r[c]=n===a&&(r[c]===i||r[c]===o)?o:n}return r}function ce(e,t){let n=(t===`plain`?600:4e3)/2,r=e.length>n*2?`${e.slice(0,n)} […] ${e.slice(-n)}`:e;return t===`plain`?r:t.endsWith(`concealed`)?f`<mark class="${t}">${r}</mark>`:f`<span class="${t}">${r}</span>`}function le({document:e},t,n){let r=S(e,t),i=se(r,n),a=[];for(let n=t.first;n<=t.last;n++){let{start:t,end:o}=e.lineSpan(n),s=[];for(let n=t,a=t;n<o;n=a){if(s.length===400){s.push(` […]`);break}let t=i[n-r.start]??0;for(;a<o&&i[a-r.start]===t;)a++;s.push(ce(e.text.slice(n,a),w[t]??`plain`))}a.push(f`<div data-line="${n}"><span>${s}</span></div>`)}return a}const E={error:`Errors`,warning:`Warnings`,notice:`Notices`,existing:`Existing`,accepted:`Accepted`},D=Object.keys(E);function O({status:e,severity:t}){return e===`new`?t:e}function k(t){return[`filtered`,...e.rt(t.map(e=>`with-${O(e)}`))].join(` `)}function A(t,n){if(t.length===0)return;let r=e.et(t,O);return f`<div class="filters" role="group" aria-label="Findings to show">${D.map(t=>{let i=r.get(t)?.length??0,a=t===`existing`||t===`accepted`,o=(n||!a)&&f` checked`;return(i>0||!a)&&f`<label class="${t}"><input type="checkbox" id="show-${t}"${o}> ${E[t]} <b>${e.dt(i)}</b></label>`})}</div>`}const j={project:`Project`,home:`Your home folder`,shared:`Global rules`};function M(t){let{severity:n,status:r,check:i,agents:a,span:s,line:c,isPrivate:l,fingerprint:u}=t;return f`<p class="meta"><b class="badge">${n}</b> <code>${i}</code> <span>${[s&&`line ${c}`,e.ft(a.map(o.n)),r!==`new`&&r,l&&`private: rests on your home folder`].filter(Boolean).join(` · `)}</span> <code class="fingerprint" title="The fingerprint, for rulevet accept">${u.slice(0,8)}</code></p>`}function N(e){let t=e.slice(0,5).map(({path:e,line:t,message:n})=>f`<li><code>${e}:${t}</code> ${n}</li>`),n=e.length-t.length;return t.length>0&&f`<ul class="related">${t}${n>0&&f`<li>and ${n} more</li>`}</ul>`}function P({help:e,repair:t,file:n}){let r=t&&n.scope===`project`&&`rulevet fix${t.safe?``:` --unsafe`}`;return f`<p class="help">${p(e)}${r&&!e.includes(r)&&f` Or run <code>${r}</code>.`}</p>`}function F(e,t){return f`<div class="finding ${O(e)} ${k([e])}">${M(e)}<p>${p(e.message)}</p>${t}${P(e)}</div>\n`}function I(e){let{revealed:t,related:n}=e,r=t?.trim();return F(e,[r&&f`<div class="revealed"><span>Reads</span><mark tabindex="0">${r}</mark></div>`,N(n)])}function L({file:t,span:n,line:r},i=``){let a=t instanceof o.Ct&&n?t.slice(n).trim():i;return f`<figure><figcaption>${j[t.scope]} <code>${t.path}:${r}</code></figcaption><blockquote dir="auto">${e.lt(a,600)}</blockquote></figure>`}function R(e){let[t,...n]=e.related;return F(e,[f`<div class="pair">${L(e)}${t&&L(t,t.message)}</div>`,N(n)])}const z=e.xt(()=>require("../libraries/remark-gfm.cjs").default),B=2e4,V=/^(?:[ \t]{0,3}(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])){20}/m,H=e.xt(()=>s.o().unified().use(s.o().remarkParse).use(z()));function U({text:t}){return e.rt(t.match(/^\[[^\n[\]]{1,80}\]:/gm)??[]).slice(0,200).map(e=>`

${e} x`).join(``)}function W(e,t,n){let{text:r}=e,i=e.derive(o.I);for(let a=e.position(t).line;;a--){let{start:s}=e.lineSpan(a);if(s<=n)return n;if(t-s>B/2)return t;if((e.slice(e.lineSpan(a-1)).trim()===``&&/\S/.test(r.charAt(s))||/^[-*+] /.test(r.slice(s,s+2)))&&!o.J(i,s-1))return s}}function ue(e,{start:t,end:n},r){let i=W(e,t,r),a=e.text.slice(i,n);if(a.length>B||V.test(a)||(a.match(/[*_~`[\]<]/g)?.length??0)*a.length>2e6)return;let s=a.includes(`]`)&&!o.J(e.derive(o.I),n),c=()=>H().parse(a+(s?e.derive(U):``));try{return{tree:o._t(2e3,c),offset:i}}catch{}}const de=[`comment`,`unclosed comment`,`declaration`,`element`,`unclosed element`,`collapsed`,`definition`,`footnote`,`formula`,`formula comment`,`diagram comment`,`header comment`,`diagram description`,`drawn`,`repeated key`],G=3e3;function et({start:e,end:t,construct:n},r){return{start:e+((n===`collapsed`?/<\/summary>/i.exec(r.text.slice(e,t)):void 0)?.index??0),end:t}}function K(e){let t=e.derive(s.r).concealed.filter(({construct:e})=>de.includes(e)).map(t=>et(t,e)),n=[];for(let{start:e,end:r}of t.sort((e,t)=>e.start-t.start)){let t=Math.max(e,n.at(-1)?.end??0);r>t&&n.push({start:t,end:r})}return n}function q(e,{start:t,end:n}){let[r,i]=[``,t];for(let t of e.derive(K)){if(t.start>=n)break;t.end<=i||(r+=e.text.slice(i,Math.max(i,t.start)),i=t.end)}return r+e.text.slice(i,Math.max(i,n))}function tt(e,t){let n=e.startsWith(`<!--`,t)?`-->`:`>`,r=e.indexOf(n,t+2);return r<0?e.length:r+n.length}function nt(e){let[t,n]=[``,0];for(let r=e.indexOf(`<`);r>=0;r=e.indexOf(`<`,Math.max(n,r+1))){let i=s.a(e,r);(i||/[!?]/.test(e.charAt(r+1)))&&(t+=e.slice(n,r)+(i?.name.toLowerCase()===`summary`&&!i.isClosing?`▸ `:``),n=i?.end??tt(e,r))}return s.n().decodeHTML(t+e.slice(n))}const J=/([\u061C\u200C-\u200F\u202A-\u202E\u2066-\u2069])/,rt=String.raw`[^\n\t\x20-\x7E]`,it=e.xt(()=>new RegExp(String.raw`\p{RGI_Emoji}|${rt}`,`gv`));function Y(t){if(t.length<=G&&t.split(`
`).every(t=>e.st(t)===t))return t;let n=t.replace(it(),t=>J.test(t)||e.st(t)===t?t:``);return(n.length>G?`${n.slice(0,G).toWellFormed()} […]`:n).split(J).map((e,t)=>t%2==1?new c(u(e)):e)}var at=class{document;shown;offset;constructor(e,t,n){this.document=e,this.shown=t,this.offset=n}node(e){if(!this.isShown(e))return;let t=`children`in e&&e.type!==`list`&&e.type!==`table`&&this.children(e);switch(e.type){case`text`:return Y(this.withoutVanishing(e,e.value));case`html`:return Y(nt(q(this.document,this.shownPart(e))));case`inlineCode`:return f`<code>${Y(e.value)}</code>`;case`code`:return f`<pre>${Y(this.codeLines(e))}</pre>`;case`paragraph`:return f`<p dir="auto">${t}</p>`;case`heading`:return f`<p class="heading depth-${e.depth}" dir="auto">${t}</p>`;case`blockquote`:return f`<blockquote>${t}</blockquote>`;case`list`:return this.list(e);case`listItem`:return f`<li${typeof e.checked==`boolean`&&f` class="task-${String(e.checked)}"`}>${t}</li>`;case`table`:return this.table(e);case`emphasis`:return f`<em>${t}</em>`;case`strong`:return f`<strong>${t}</strong>`;case`delete`:return f`<del>${t}</del>`;case`link`:case`linkReference`:return f`<span class="link">${t}</span>`;case`image`:case`imageReference`:return f`<span class="image">image</span>`;case`footnoteReference`:return f`<sup class="link">note</sup>`;case`break`:return f`<br>`;case`thematicBreak`:return f`<hr>`;default:return t}}children({children:e}){return e.map(e=>this.node(e))}spanOf({position:e}){return e?{start:this.offset+(e.start.offset??0),end:this.offset+(e.end.offset??0)}:this.shown}shownPart(e){let{start:t,end:n}=this.spanOf(e);return{start:Math.max(t,this.shown.start),end:Math.min(n,this.shown.end)}}isShown(e){let t=this.shownPart(e);return t.start>=t.end?!1:!o.J(this.document.derive(K),t.start)||q(this.document,t)!==``}withoutVanishing(e,t){let n=this.spanOf(e),r=q(this.document,this.shownPart(e));return e.position&&r.length<n.end-n.start?r:t}codeLines(e){let t=this.withoutVanishing(e,e.value);return t===e.value?t:t.replace(/^[ \t]{0,40}(?:```|~~~).*\r?\n?/gm,``)}list(e){return e.ordered?f`<ol start="${(e.start??1)+e.children.findIndex(e=>this.isShown(e))}">${this.children(e)}</ol>`:f`<ul>${this.children(e)}</ul>`}table({children:e}){let t=e[0]?.children.length,n=e=>e.children.slice(0,t).map(e=>f`<td>${this.node(e)}</td>`);return f`<table>${e.map(e=>this.isShown(e)&&f`<tr>${n(e)}</tr>`)}</table>`}};function ot(e,t){let{start:n,end:r}=S(e,t),i=e.derive(o.K),a=i?.whole.end??e.lineSpan(1).start,s=i&&{start:Math.max(n,i.inner.start),end:Math.min(r,i.inner.end)},c=s&&q(e,s).trim(),l=c&&f`<pre class="header">${Y(c)}</pre>`,u={start:Math.max(n,a),end:r};if(u.start>=u.end)return l;let d=ue(e,u,a);return d?[l,new at(e,u,d.offset).node(d.tree)]:f`${l}<p class="note">Too long or tangled to render; this is its visible text.</p><p>${Y(q(e,u))}</p>`}const st=[[`concealed`,f`<mark>concealed</mark>`],[`flagged`,f`<span class="flagged">flagged</span>`],[`unsent`,f`<span class="unsent">not sent</span>`]];function X({status:t,severity:n}){return e.v(n)+(t===`new`?3:0)}function Z(t,n){let r=t===n?`line ${e.dt(t)} is`:`lines ${e.dt(t)} to ${e.dt(n)} are`;return t<=n&&f`<p class="gap">${r} left out</p>`}function ct(e){return st.map(([t,n])=>e.some(e=>e.mark===t)&&[` `,n])}function lt(e,t){let{document:n}=e,r=C(t,n),i=oe(e,t),a=r.map((t,a)=>{let o=e=>f`<h5${a>0&&f` class="repeated"`}>${e}</h5>`;return f`${Z((r[a-1]?.last??0)+1,t.first-1)}<div class="panes">
<div>${o(`As the reviewer sees it`)}<div class="rendered">${ot(n,t)}</div></div>
<div>${o(f`What the agent reads<small>${ct(i)}</small>`)}<div class="source">${le(e,t,i)}</div></div></div>`});return f`<details${t.some(({check:e,severity:t,span:n})=>e.startsWith(`hidden/`)||t===`error`&&n)&&f` open`}><summary>Side by side</summary>${a}${Z((r.at(-1)?.last??0)+1,x(n))}</details>`}function ut(t,n,r){let i=new Set(t.toSorted((e,t)=>X(t)-X(e)).slice(0,r?void 0:50)),o=t.filter(e=>i.has(e)),s=t.length-o.length,c=o.filter(({check:e})=>!e.startsWith(`run/`));return f`<article class="card ${k(t)}"><header><h4>${t[0].path}</h4><p class="note">${n&&ie(n)}</p></header>
${o.map(I)}${s>0&&f`<p class="gap">${e.dt(s)} more findings; <code>--verbose</code> lists them</p>`}${n&&c.length>0&&lt({...n,document:n.document.derive(a.t)},c)}</article>\n`}function dt(){return`
:root { color-scheme: light dark; --page: #f6f6f3; --card: #fff; --inset: #f8f8f6; --line: #e1e1dc; --ink: #1f2328;
  --soft: #5d646d; --error: #b8252f; --warning: #8a5a00; --notice: #1d62b5; --fits: #2b7a4b; --lit: #ffe58a;
  --mono: ui-monospace, SFMono-Regular, Menlo, Consolas, "DejaVu Sans Mono", monospace }
@media (prefers-color-scheme: dark) {
  :root { --page: #121417; --card: #1b1e23; --inset: #16191d; --line: #30353d; --ink: #e4e7eb; --soft: #9ba4af;
    --error: #ff8a8f; --warning: #e5b454; --notice: #7db4fa; --fits: #6cc793; --lit: #5a4708 }
}
.error, .over { --tone: var(--error) }
.warning, .near { --tone: var(--warning) }
.notice { --tone: var(--notice) }
.fits { --tone: var(--fits) }
.existing, .accepted, .cost { --tone: var(--soft) }

* { box-sizing: border-box }
body { max-width: 74rem; margin: 0 auto; padding: 2rem 1.25rem 4rem; background: var(--page); color: var(--ink);
  font: 15px/1.5 system-ui, -apple-system, "Segoe UI", sans-serif; overflow-wrap: anywhere }
h1, h2, h3, h4, h5, p, ul, figure, blockquote { margin: 0 }
h1 { font-size: 1.6rem; font-weight: 650; line-height: 1.25 }
h2 { margin-top: 2.5rem; font-size: 1.25rem; scroll-margin-top: 4.5rem }
h3 { margin-top: 1.25rem; color: var(--soft); font-size: .8rem; letter-spacing: .06em; text-transform: uppercase }
section + section { margin-top: 2rem }
a { color: var(--notice) }
code { font: .87em var(--mono) }
p > code { padding: .1em .3em; border-radius: 4px; background: color-mix(in srgb, var(--soft) 12%, transparent) }
mark { border-radius: 3px; background: var(--lit); color: var(--ink) }
:focus-visible { outline: 2px solid var(--notice); outline-offset: 2px }
.brand { font: 600 .9rem var(--mono) }
.brand span, .note { color: var(--soft); font-size: .87rem; font-weight: 400 }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
.filters { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: .5rem; padding: .8rem 0;
  background: var(--page) }
.filters label { display: flex; align-items: center; gap: .4rem; padding: .25rem .8rem .25rem .5rem; cursor: pointer;
  border: 1px solid var(--line); border-radius: 2rem; background: var(--card); accent-color: var(--tone) }
.filters b { color: var(--tone) }
.card { margin-top: .75rem; border: 1px solid var(--line); border-radius: 10px; background: var(--card); overflow: hidden }
.card > header { display: flex; flex-wrap: wrap; align-items: baseline; justify-content: space-between; gap: 0 1rem;
  padding: .7rem 1rem }
.card > header h4 { font: 600 .92rem var(--mono) }
.card > * + * { border-top: 1px solid var(--line) }
.agents { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(21rem, 100%), 1fr)); gap: 0 .75rem }
.agent { padding: .8rem 1rem 1rem }
.agent > * { padding: 0; border: 0 }
.agent li { display: flex; flex-wrap: wrap; justify-content: space-between; gap: .15rem 1rem; margin-top: .6rem;
  font-size: .87rem }
.agent li > span + span { color: var(--soft) }
.agent li b { color: var(--error) }
.bar { width: 100%; height: 6px; border-radius: 3px; background: var(--line); fill: var(--tone) }

.briefing { margin-bottom: 0; font-size: .92rem }
.briefing > div { display: grid; grid-template-columns: 12.5rem minmax(0, 1fr); gap: 0 1rem; padding: .45rem 1rem }
.briefing dt { font-weight: 600 }
.briefing dd { margin: 0 }
.briefing ul { padding: 0; list-style: none }
.briefing code { padding: .1em .25em; border-radius: 4px; background: color-mix(in srgb, var(--soft) 12%, transparent) }
.briefing .none { color: var(--soft) }
@media (max-width: 46rem) {
  .briefing > div { display: block }
  .briefing li { margin-top: .35rem }
}

.finding { padding: .7rem 1rem; box-shadow: inset 3px 0 var(--tone) }
.finding > * + * { margin-top: .3rem }
.meta { display: flex; flex-wrap: wrap; align-items: baseline; gap: 0 .6rem; font-size: .87rem }
.meta > code { padding: 0; background: none }
.meta span, .fingerprint, .help, .related { color: var(--soft) }
.fingerprint { margin-left: auto }
.badge { color: var(--tone); text-transform: capitalize }
.help, .related { font-size: .92rem }
.related { padding-left: 1.1rem }
.revealed { display: flex; align-items: baseline; gap: .6rem }
.revealed span { flex: none; font-size: .87rem; font-weight: 600 }
.revealed mark { max-height: 14rem; padding: .15rem .45rem; overflow: auto; font: .85rem/1.5 var(--mono); white-space: pre-wrap }
.pair, .panes { display: grid; grid-template-columns: repeat(2, minmax(0, 1fr)) }
.pair { gap: .6rem; padding: .3rem 0 }
.pair figure { padding: .6rem .8rem; border: 1px solid var(--line); border-radius: 8px; background: var(--inset) }
.pair figcaption { color: var(--soft); font-size: .85rem }
.pair blockquote { white-space: pre-wrap }

summary { padding: .45rem 1rem; color: var(--soft); font-size: .87rem; cursor: pointer }
summary:focus-visible { outline-offset: -3px }
.gap { padding: .2rem 1rem; border-top: 1px solid var(--line); color: var(--soft); font-size: .8rem; text-align: center }
.panes { border-top: 1px solid var(--line) }
.panes > div { padding: .7rem 1rem }
.panes > div + div { border-left: 1px solid var(--line); background: var(--inset) }
.panes h5 { display: flex; flex-wrap: wrap; gap: 0 1rem; justify-content: space-between; margin-bottom: .5rem; font-size: .82rem }
.panes small { font-size: inherit; font-weight: 400 }
.panes small > * { margin-left: .3rem; padding: 0 .25rem }
.source { font: .82rem/1.6 var(--mono); white-space: pre-wrap; tab-size: 4 }
.source > div { display: flex }
.source > div:before { content: attr(data-line); flex: none; min-width: 2rem; padding-right: .5rem; color: var(--soft) }
.source > div > span { min-width: 0 }
.unsent { color: var(--soft); text-decoration: line-through color-mix(in srgb, var(--soft) 55%, transparent) }
mark.unsent { color: var(--ink) }
.flagged { text-decoration: underline wavy var(--warning) 1px; text-underline-offset: 3px }
.rendered { overflow: hidden; font-size: .95rem }
.rendered > * + *, .rendered li > * + * { margin-top: .55rem }
.rendered ul, .rendered ol { margin-bottom: 0; padding-left: 1.6rem }
.rendered .task-true { list-style: "☑ " }
.rendered .task-false { list-style: "☐ " }
.rendered .header { color: var(--soft) }
.rendered .heading { font-weight: 650 }
.rendered .depth-1, .rendered .depth-2 { padding-bottom: .15rem; border-bottom: 1px solid var(--line); font-size: 1.2em }
.rendered .link { color: var(--notice); text-decoration: underline }
.rendered .image { padding: 0 .4rem; border: 1px dashed var(--soft); border-radius: 4px; color: var(--soft); font-size: .85em }
.rendered pre:first-child { margin-top: 0 }
.rendered pre { margin-bottom: .55rem; padding: .6rem .8rem; white-space: pre-wrap; border-radius: 6px; background: var(--page);
  font: .82rem/1.5 var(--mono) }
.rendered blockquote { padding-left: .8rem; border-left: 3px solid var(--line); color: var(--soft) }
.decisions { overflow-x: auto }
.decisions table { border-collapse: collapse; width: 100% }
.decisions th, .decisions td { padding: .35rem .75rem; text-align: left; vertical-align: top }
.decisions tr + tr { border-top: 1px solid var(--line) }
.decisions th[scope=row] { font-weight: normal }
.rendered table { border-collapse: collapse; font-size: .9em }
.rendered td { padding: .2rem .6rem; border: 1px solid var(--line) }
.rendered hr { border: 0; border-top: 2px solid var(--line) }
@media (min-width: 46.01rem) { .panes h5.repeated { display: none } }
@media (max-width: 46rem) {
  .pair, .panes { grid-template-columns: minmax(0, 1fr) }
  .panes > div + div { border-top: 1px solid var(--line); border-left: 0 }
}
@supports selector(:has(a)) {
.filtered { display: none }
${D.map(e=>`body:has(#show-${e}:checked) .with-${e}`).join(`,
`)} { display: block }
}
`}function en(t,{model:r},i){let a=n.u(r),o=new Map(a.map(e=>[`project ${e.document.path}`,e])),s=[...e.et(t,({file:e})=>`${e.scope} ${e.path}`)].map(([e,t])=>({key:e,group:t,worst:t.reduce((e,t)=>Math.max(e,X(t)),0)})).sort((e,t)=>t.worst-e.worst).map(({key:t,group:n},r)=>ut(n,i||r<e.Q.findingsShown?o.get(t):void 0,i));return s.length>0&&f`<section class="${k(t)}"><h3>Files</h3>\n${s}</section>`}function Q(e){let t=e.map(e=>f`<article class="card ${k([e])}">${R(e)}</article>`);return t.length>0&&f`<section class="${k(e)}"><h3>Conflicts</h3>\n${t}</section>`}function $(t){let r=e.b(t.flatMap(({findings:e})=>e)),i=t.flatMap(({model:e})=>n.u(e)),a=[`error`,`warning`,`notice`].filter(e=>r[`${e}s`]>0).map(t=>e.pt(r[`${t}s`],t));if(a.length===0&&i.length===0)return`No rule files found`;let o=r.existing+r.accepted>0?`Nothing new`:`No findings`;return`${e.ft(a)||o} in ${e.pt(i.length,`rule file`)}`}function tn(t){let n=t.flatMap(({analysis:e})=>e??[]),r=t.filter(({error:e})=>e!==void 0).length;return r===0?n.length>0?$(n):`No rule file is affected`:[...n.length>0?[$(n)]:[],`${e.pt(r,`target`)} failed`].join(`; `)}function nn(t,n){let r=e.et(t.findings,({check:e})=>e.startsWith(`conflict/`));return[en(r.get(!1)??[],t,n),Q(r.get(!0)??[]),b(t.model),ne(t.model)]}function rn({target:e,analysis:t,briefing:n,error:r},i,a){return[e===void 0?f`<h2 class="unseen">Results</h2>`:f`<h2 id="target-${i}">${e}</h2>${t&&f`<p class="note">${$([t])}</p>`}`,r!==void 0&&f`<p class="card finding error"><b class="badge">failed</b> ${r}</p>`,n&&h(n),t&&nn(t,a)]}function an(e){let t=e.map(({target:e,analysis:t,error:n},r)=>f`<li><a href="#target-${r}">${e}</a> <span class="note">${t&&n===void 0?$([t]):`Failed`}</span></li>`);return t.length>1&&f`<nav aria-label="Targets"><ul>${t}</ul></nav>`}const on=(n,{verbose:r})=>{let i=dt(),a=new c(`default-src 'none'; style-src 'sha256-${e.ht().createHash(`sha256`).update(i).digest(`base64`)}'; base-uri 'none'; form-action 'none'`),o=n.flatMap(({analysis:e})=>e?.findings??[]),s=tn(n);return f`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${a}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>rulevet: ${s}</title>
<style>${new c(i)}</style>
</head>
<body>
<header><p class="brand">rulevet <span>${t.t}</span></p><h1>${s}</h1></header>
<main>
${A(o,r)}${an(n)}
${n.map((e,t)=>rn(e,t,r))}
</main>
</body>
</html>
`.source};exports.renderHtml=on;