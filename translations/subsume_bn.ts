<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="bn">
<context>
    <name>QFileDialog</name>
    <message>
        <source>Open</source>
        <translation>খুলুন</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>খুলুন</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>সংরক্ষণ</translation>
    </message>
    <message>
        <source>&amp;Choose</source>
        <translation>বেছে নিন</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>অবস্থান:</translation>
    </message>
    <message>
        <source>File &amp;name:</source>
        <translation>ফাইলের নাম:</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>ফাইলের ধরন:</translation>
    </message>
    <message>
        <source>Directory:</source>
        <translation>ফোল্ডার:</translation>
    </message>
    <message>
        <source>All Files (*)</source>
        <translation>সব ফাইল (*)</translation>
    </message>
    <message>
        <source>%1 already exists.
Do you want to replace it?</source>
        <translation>%1 আগে থেকেই আছে।
এটি বদলে ফেলবেন?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>মুছুন</translation>
    </message>
</context>
<context>
    <name>QFileSystemModel</name>
    <message>
        <source>Computer</source>
        <translation>কম্পিউটার</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>নাম</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>আকার</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>ধরন</translation>
    </message>
    <message>
        <source>Date Modified</source>
        <translation>পরিবর্তনের তারিখ</translation>
    </message>
</context>
<context>
    <name>QLineEdit</name>
    <message>
        <source>&amp;Undo</source>
        <translation>পূর্বাবস্থায় ফেরান</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>আবার করুন</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>কাটুন</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>কপি করুন</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>পেস্ট করুন</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>মুছুন</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>সব বেছে নিন</translation>
    </message>
</context>
<context>
    <name>QPlatformTheme</name>
    <message>
        <source>OK</source>
        <translation>ঠিক আছে</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>বাতিল</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>বন্ধ করুন</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>সংরক্ষণ</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>খুলুন</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>ফেলে দিন</translation>
    </message>
    <message>
        <source>&amp;Yes</source>
        <translation>হ্যাঁ</translation>
    </message>
    <message>
        <source>&amp;No</source>
        <translation>না</translation>
    </message>
    <message>
        <source>Restore Defaults</source>
        <translation>ডিফল্টে ফেরান</translation>
    </message>
</context>
<context>
    <name>QWidgetTextControl</name>
    <message>
        <source>&amp;Undo</source>
        <translation>পূর্বাবস্থায় ফেরান</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>আবার করুন</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>কাটুন</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>কপি করুন</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>পেস্ট করুন</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>মুছুন</translation>
    </message>
    <message>
        <source>Select All</source>
        <translation>সব বেছে নিন</translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>%1 exists already. Replace it?</source>
        <translation>%1 আগে থেকেই আছে। বদলে দেবেন?</translation>
    </message>
    <message>
        <source>Integer labels</source>
        <translation>সংখ্যায় লেখা লেবেল</translation>
    </message>
    <message>
        <source>They &amp;stand for</source>
        <translation>এদের অর্থ</translation>
    </message>
    <message>
        <source>Change label order</source>
        <translation>লেবেলের ক্রম বদল</translation>
    </message>
    <message>
        <source>Parser</source>
        <translation>পার্সার</translation>
    </message>
    <message>
        <source>The built-in parser is small, and best on short everyday sentences. For serious work, name a program that reads a sentence a line and answers each with a PENMAN graph. The manual shows how to use amrlib. The command stays on this computer, and is never part of a project.</source>
        <translation>সঙ্গে দেওয়া পার্সারটি ছোট, এবং ছোট দৈনন্দিন বাক্যে সবচেয়ে ভালো কাজ করে। গুরুত্বপূর্ণ কাজের জন্য এমন প্রোগ্রামের নাম দিন যা প্রতি লাইনে একটি বাক্য পড়ে PENMAN গ্রাফ ফেরত দেয়। amrlib ব্যবহারের উপায় নির্দেশিকায় আছে। কমান্ডটি এই কম্পিউটারেই থাকে, প্রকল্পে কখনো যায় না।</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>কমান্ড</translation>
    </message>
    <message>
        <source>empty for the built-in parser</source>
        <translation>সঙ্গে দেওয়া পার্সারের জন্য ফাঁকা</translation>
    </message>
    <message>
        <source>&amp;Seconds for one sentence</source>
        <translation>প্রতি বাক্যে সেকেন্ড</translation>
    </message>
    <message>
        <source>There is no program “%1”. Give its full path, in quotation marks if it has spaces.</source>
        <translation>“%1” নামে কোনো প্রোগ্রাম নেই। পুরো পাথ দিন; তাতে স্পেস থাকলে উদ্ধৃতিচিহ্নের মধ্যে।</translation>
    </message>
    <message>
        <source>Scale the scores</source>
        <translation>স্কোরগুলো স্কেল করুন</translation>
    </message>
    <message>
        <source>%1 has scores outside 0 to 1, so it would outweigh the other part of a hybrid. Scaling does not change its own AUC.</source>
        <translation>%1-এর স্কোর 0 থেকে 1-এর বাইরে, তাই সংকরের অন্য অংশটি চাপা পড়বে। স্কেল করলে এর নিজের AUC বদলায় না।</translation>
    </message>
    <message>
        <source>&amp;Scale them</source>
        <translation>স্কেলের উপায়</translation>
    </message>
    <message>
        <source>Scale scores</source>
        <translation>স্কোর স্কেল করা</translation>
    </message>
    <message>
        <source>Tag the selected pairs (%1)</source>
        <translation>নির্বাচিত জোড়ায় ট্যাগ দিন (%1)</translation>
    </message>
    <message>
        <source>Untag the selected pairs (%1)</source>
        <translation>নির্বাচিত জোড়ার ট্যাগ সরান (%1)</translation>
    </message>
    <message>
        <source>&amp;Tag</source>
        <translation>ট্যাগ</translation>
    </message>
    <message>
        <source>%1 means the same as %2</source>
        <translation>%1 ও %2 সমার্থক</translation>
    </message>
    <message>
        <source>%1 is a kind of %2</source>
        <translation>%1 এক ধরনের %2</translation>
    </message>
    <message>
        <source>%2 is a kind of %1</source>
        <translation>%2 এক ধরনের %1</translation>
    </message>
    <message>
        <source>%1 is the opposite of %2</source>
        <translation>%1 হলো %2-এর বিপরীত</translation>
    </message>
    <message>
        <source>reject: %1 has nothing to do with %2</source>
        <translation>বাতিল: %1-এর সঙ্গে %2-এর সম্পর্ক নেই</translation>
    </message>
    <message>
        <source>Word link</source>
        <translation>শব্দের সংযোগ</translation>
    </message>
    <message>
        <source>&amp;Premise word</source>
        <translation>আশ্রয়বাক্যের শব্দ</translation>
    </message>
    <message>
        <source>&amp;Hypothesis word</source>
        <translation>অনুমানবাক্যের শব্দ</translation>
    </message>
    <message>
        <source>&amp;Your link</source>
        <translation>আপনার সংযোগ</translation>
    </message>
    <message>
        <source>Your link holds for every pair, and is saved with the project.</source>
        <translation>আপনার সংযোগ সব জোড়ায় খাটে এবং প্রকল্পের সঙ্গে সংরক্ষিত হয়।</translation>
    </message>
    <message>
        <source>These are the same word. Choose two that differ.</source>
        <translation>দুটি একই শব্দ। ভিন্ন দুটি বেছে নিন।</translation>
    </message>
    <message>
        <source>Cover does not link these two words here.</source>
        <translation>Cover এখানে শব্দ দুটিকে যুক্ত করে না।</translation>
    </message>
    <message>
        <source>none: go by WordNet</source>
        <translation>নেই: WordNet অনুযায়ী</translation>
    </message>
    <message>
        <source>No graph yet</source>
        <translation>এখনো গ্রাফ নেই</translation>
    </message>
    <message>
        <source>Model-written example</source>
        <translation>মডেলের লেখা উদাহরণ</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>%1 থেকে</translation>
    </message>
    <message>
        <source>Parsed by %1</source>
        <translation>পার্স করেছে %1</translation>
    </message>
    <message>
        <source>For what its roles mean, get the PropBank frames under Data &gt; Models and data.</source>
        <translation>ভূমিকাগুলোর অর্থ জানতে ডেটা &gt; মডেল ও ডেটা থেকে PropBank ফ্রেম নিন।</translation>
    </message>
    <message>
        <source>Shaded: it is in the scope of a negation.</source>
        <translation>ছায়াযুক্ত: এটি নঞর্থকতার আওতায়।</translation>
    </message>
    <message>
        <source>↓ Here a more specific word follows, and a more general one does not.</source>
        <translation>↓ এখানে বিশেষতর শব্দ অনুসৃত হয়, সাধারণতর শব্দ হয় না।</translation>
    </message>
    <message>
        <source>--figure takes one of %1, report</source>
        <translation>--figure নেয় এদের একটি: %1, report</translation>
    </message>
    <message>
        <source>--export takes a table or a project. A lesson is exported from the view Teach.</source>
        <translation>--export নেয় সারণি বা প্রকল্প। পাঠ রপ্তানি হয় পাঠদান থেকে।</translation>
    </message>
    <message>
        <source>--metric takes one of %1</source>
        <translation>--metric নেয় এদের একটি: %1</translation>
    </message>
    <message>
        <source>Shows whether, and why, a premise entails a hypothesis.</source>
        <translation>আশ্রয়বাক্য থেকে অনুমানবাক্য অনুসৃত হয় কি না, এবং কেন, তা দেখায়।</translation>
    </message>
    <message>
        <source>A table of pairs, a .subsume project or a .lesson file.</source>
        <translation>জোড়ার সারণি, .subsume প্রকল্প বা .lesson ফাইল।</translation>
    </message>
    <message>
        <source>The pair to show.</source>
        <translation>যে জোড়া দেখানো হবে।</translation>
    </message>
    <message>
        <source>What to export: pair (the default), roc, pr, histogram, alpha or report.</source>
        <translation>যা রপ্তানি হবে: pair (ডিফল্ট), roc, pr, histogram, alpha বা report।</translation>
    </message>
    <message>
        <source>The metric that the export shows.</source>
        <translation>রপ্তানিতে যে মেট্রিক দেখানো হবে।</translation>
    </message>
    <message>
        <source>Name one file at most.</source>
        <translation>একটির বেশি ফাইলের নাম দেবেন না।</translation>
    </message>
    <message>
        <source>Make pairs from posts</source>
        <translation>পোস্ট থেকে জোড়া তৈরি</translation>
    </message>
    <message>
        <source>Retweets, repeats and very short posts are dropped. The rest are paired within each topic.</source>
        <translation>রিটুইট, পুনরাবৃত্তি ও খুব ছোট পোস্ট বাদ যায়। বাকিগুলো থেকে প্রতিটি বিষয়ের মধ্যে জোড়া হয়।</translation>
    </message>
    <message>
        <source>found by its name</source>
        <translation>নাম দেখে খোঁজা হবে</translation>
    </message>
    <message>
        <source>Column of posts</source>
        <translation>পোস্টের কলাম</translation>
    </message>
    <message>
        <source>Column of topics</source>
        <translation>বিষয়ের কলাম</translation>
    </message>
    <message>
        <source>Fewest words</source>
        <translation>ন্যূনতম শব্দ</translation>
    </message>
    <message>
        <source>Keep a cosine above</source>
        <translation>কোসাইন এর বেশি হলে রাখুন</translation>
    </message>
    <message>
        <source>Wordnets and vectors</source>
        <translation>ওয়ার্ডনেট ও ভেক্টর</translation>
    </message>
    <message>
        <source>English only</source>
        <translation>শুধু ইংরেজি</translation>
    </message>
    <message>
        <source>Wordnet</source>
        <translation>ওয়ার্ডনেট</translation>
    </message>
    <message>
        <source>A .tab file of the Open Multilingual Wordnet, or IndoWordNet&apos;s synsets/all.bengali.</source>
        <translation>Open Multilingual Wordnet-এর .tab ফাইল, অথবা IndoWordNet-এর synsets/all.bengali।</translation>
    </message>
    <message>
        <source>default (no model is installed)</source>
        <translation>ডিফল্ট (কোনো মডেল ইনস্টল নেই)</translation>
    </message>
    <message>
        <source>default (%1)</source>
        <translation>ডিফল্ট (%1)</translation>
    </message>
    <message>
        <source>none</source>
        <translation>নেই</translation>
    </message>
    <message>
        <source>Word vectors</source>
        <translation>শব্দ-ভেক্টর</translation>
    </message>
    <message>
        <source>Models are installed under Data &gt; Models and data.</source>
        <translation>মডেল ইনস্টল করুন: ডেটা &gt; মডেল ও ডেটা।</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 পড়া হচ্ছে</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>বৈশিষ্ট্য</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>বৈশিষ্ট্য</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>মান</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>অর্থ</translation>
    </message>
    <message>
        <source>It needs %1</source>
        <translation>এর জন্য লাগে %1</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>অনুপস্থিত</translation>
    </message>
    <message>
        <source>the filtered pairs</source>
        <translation>ছাঁকা জোড়া</translation>
    </message>
    <message>
        <source>the undisputed pairs</source>
        <translation>অবিতর্কিত জোড়া</translation>
    </message>
    <message>
        <source>Partial entailment (model-written)</source>
        <translation>আংশিক অনুসিদ্ধান্ত (মডেলের লেখা)</translation>
    </message>
    <message>
        <source>Examples (model-written)</source>
        <translation>উদাহরণ (মডেলের লেখা)</translation>
    </message>
    <message>
        <source>Edit sentence</source>
        <translation>বাক্য সম্পাদনা</translation>
    </message>
    <message>
        <source>Edit graph</source>
        <translation>গ্রাফ সম্পাদনা</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>টীকা সম্পাদনা</translation>
    </message>
    <message>
        <source>Edit tags</source>
        <translation>ট্যাগ সম্পাদনা</translation>
    </message>
    <message>
        <source>Change gold label</source>
        <translation>আদর্শ লেবেল বদল</translation>
    </message>
    <message>
        <source>Tidy PENMAN</source>
        <translation>PENMAN গোছানো</translation>
    </message>
    <message>
        <source>Revert pair</source>
        <translation>জোড়া আগের মতো করা</translation>
    </message>
    <message>
        <source>New pair</source>
        <translation>নতুন জোড়া</translation>
    </message>
    <message>
        <source>Remove pair</source>
        <translation>জোড়া সরান</translation>
    </message>
    <message>
        <source>Add tag</source>
        <translation>ট্যাগ যোগ</translation>
    </message>
    <message>
        <source>Remove tag</source>
        <translation>ট্যাগ সরানো</translation>
    </message>
    <message>
        <source>Mark gold as disputed</source>
        <translation>আদর্শ লেবেলকে বিতর্কিত করা</translation>
    </message>
    <message>
        <source>Apply graph to pairs with the same sentence</source>
        <translation>একই বাক্যের জোড়ায় গ্রাফ প্রয়োগ</translation>
    </message>
    <message>
        <source>Premise</source>
        <translation>আশ্রয়বাক্য</translation>
    </message>
    <message>
        <source>Hypothesis</source>
        <translation>অনুমানবাক্য</translation>
    </message>
    <message>
        <source>One solution: %1</source>
        <translation>একটি সমাধান: %1</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>পেছনে</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>পরবর্তী</translation>
    </message>
    <message>
        <source>How to read the window</source>
        <translation>উইন্ডোটি কীভাবে পড়বেন</translation>
    </message>
    <message>
        <source>About Subsume</source>
        <translation>Subsume পরিচিতি</translation>
    </message>
    <message>
        <source>Subsume %1 shows whether, and why, a premise entails a hypothesis.

It implements the paper “AMR4NLI: Interpretable and robust NLI measures from semantic graphs”, and four-class partial entailment. Its examples, lessons and translations are model-written.

Its sources are under the MIT licence. The manual lists the terms of its libraries and models.</source>
        <translation>Subsume %1 দেখায় আশ্রয়বাক্য থেকে অনুমানবাক্য অনুসৃত হয় কি না, এবং কেন।

এটি “AMR4NLI: Interpretable and robust NLI measures from semantic graphs” প্রবন্ধ এবং চার শ্রেণির আংশিক অনুসিদ্ধান্তের বাস্তবায়ন। এর উদাহরণ, পাঠ ও অনুবাদ ভাষা-মডেলের লেখা।

সোর্স কোড MIT লাইসেন্সের অধীন। লাইব্রেরি ও মডেলের শর্ত নির্দেশিকায় আছে।</translation>
    </message>
    <message>
        <source>Untitled work of %1</source>
        <translation>%1-এর নামহীন কাজ</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ফাইল (&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New project</source>
        <translation>নতুন প্রকল্প</translation>
    </message>
    <message>
        <source>&amp;Open corpus, project or lesson…</source>
        <translation>কর্পাস, প্রকল্প বা পাঠ খুলুন…</translation>
    </message>
    <message>
        <source>Open a table, &amp;choosing its columns…</source>
        <translation>কলাম বেছে সারণি খুলুন…</translation>
    </message>
    <message>
        <source>Open two &amp;PENMAN files…</source>
        <translation>দুটি PENMAN ফাইল খুলুন…</translation>
    </message>
    <message>
        <source>First, the premises</source>
        <translation>প্রথমে আশ্রয়বাক্যগুলো</translation>
    </message>
    <message>
        <source>Now, the hypotheses</source>
        <translation>এবার অনুমানবাক্যগুলো</translation>
    </message>
    <message>
        <source>&amp;Make pairs from posts…</source>
        <translation>পোস্ট থেকে জোড়া তৈরি…</translation>
    </message>
    <message>
        <source>Open the examples of par&amp;tial entailment</source>
        <translation>আংশিক অনুসিদ্ধান্তের উদাহরণ খুলুন</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>সাম্প্রতিক</translation>
    </message>
    <message>
        <source>&amp;Save project</source>
        <translation>প্রকল্প সংরক্ষণ</translation>
    </message>
    <message>
        <source>Save project &amp;as…</source>
        <translation>নতুন নামে প্রকল্প সংরক্ষণ…</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>রপ্তানি</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>প্রস্থান</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>সম্পাদনা (&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>পূর্বাবস্থায় ফেরান</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>আবার করুন</translation>
    </message>
    <message>
        <source>&amp;New pair</source>
        <translation>নতুন জোড়া</translation>
    </message>
    <message>
        <source>New pair from two &amp;pasted graphs</source>
        <translation>পেস্ট করা দুটি গ্রাফ থেকে নতুন জোড়া</translation>
    </message>
    <message>
        <source>Tid&amp;y PENMAN</source>
        <translation>PENMAN গোছান</translation>
    </message>
    <message>
        <source>&amp;Tag selected pairs…</source>
        <translation>নির্বাচিত জোড়ায় ট্যাগ দিন…</translation>
    </message>
    <message>
        <source>Unta&amp;g selected pairs…</source>
        <translation>নির্বাচিত জোড়ার ট্যাগ সরান…</translation>
    </message>
    <message>
        <source>Mark gold as &amp;disputed, or not</source>
        <translation>আদর্শ লেবেল বিতর্কিত করুন বা ফেরান</translation>
    </message>
    <message>
        <source>Make a &amp;lesson from selected pairs…</source>
        <translation>নির্বাচিত জোড়া থেকে পাঠ তৈরি…</translation>
    </message>
    <message>
        <source>&amp;Find pairs</source>
        <translation>জোড়া খুঁজুন</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>সিস্টেমের মতো</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>প্রদর্শন (&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Explore</source>
        <translation>অন্বেষণ</translation>
    </message>
    <message>
        <source>E&amp;valuate</source>
        <translation>মূল্যায়ন</translation>
    </message>
    <message>
        <source>P&amp;artial entailment</source>
        <translation>আংশিক অনুসিদ্ধান্ত</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>পাঠদান</translation>
    </message>
    <message>
        <source>&amp;Previous pair</source>
        <translation>আগের জোড়া</translation>
    </message>
    <message>
        <source>&amp;Next pair</source>
        <translation>পরের জোড়া</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>গাঢ় থিম</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>পূর্ণ পর্দা</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>ভাষা (&amp;Language)</translation>
    </message>
    <message>
        <source>Remove data set</source>
        <translation>ডেটাসেট সরানো</translation>
    </message>
    <message>
        <source>Remove it together with your edits, tags and imported scores?</source>
        <translation>আপনার সম্পাদনা, ট্যাগ ও আমদানি করা স্কোরসহ সরাবেন?</translation>
    </message>
    <message>
        <source>&amp;Data</source>
        <translation>ডেটা (&amp;D)</translation>
    </message>
    <message>
        <source>Metric &amp;settings…</source>
        <translation>মেট্রিকের সেটিংস…</translation>
    </message>
    <message>
        <source>&amp;Models and data…</source>
        <translation>মডেল ও ডেটা…</translation>
    </message>
    <message>
        <source>Parse missing &amp;graphs</source>
        <translation>বাকি গ্রাফ পার্স করুন</translation>
    </message>
    <message>
        <source>P&amp;arser…</source>
        <translation>পার্সার…</translation>
    </message>
    <message>
        <source>&amp;Import predictions…</source>
        <translation>পূর্বাভাস আমদানি…</translation>
    </message>
    <message>
        <source>Use a &amp;column as scores…</source>
        <translation>কলামকে স্কোর হিসেবে ব্যবহার…</translation>
    </message>
    <message>
        <source>Remove &amp;predictions…</source>
        <translation>পূর্বাভাস সরান…</translation>
    </message>
    <message>
        <source>&amp;Evaluate a subset…</source>
        <translation>উপসেট মূল্যায়ন…</translation>
    </message>
    <message>
        <source>Integer &amp;labels…</source>
        <translation>সংখ্যায় লেখা লেবেল…</translation>
    </message>
    <message>
        <source>&amp;Remove this data set</source>
        <translation>এই ডেটাসেট সরান</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>সহায়তা (&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>নির্দেশিকা</translation>
    </message>
    <message>
        <source>Guided &amp;tour</source>
        <translation>পরিচিতি-ভ্রমণ</translation>
    </message>
    <message>
        <source>&amp;How to read the window</source>
        <translation>উইন্ডোটি কীভাবে পড়বেন</translation>
    </message>
    <message>
        <source>&amp;About Subsume</source>
        <translation>Subsume পরিচিতি</translation>
    </message>
    <message>
        <source>Import predictions</source>
        <translation>পূর্বাভাস আমদানি</translation>
    </message>
    <message>
        <source>%1 now has scores for %2 of %3 pairs.</source>
        <translation>%1: এখন %3 জোড়ার মধ্যে %2টির স্কোর আছে।</translation>
    </message>
    <message>
        <source>Edited since they were scored: %1.</source>
        <translation>স্কোর পাওয়ার পর সম্পাদিত: %1।</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>নাম</translation>
    </message>
    <message>
        <source>Choose a name that is not a metric&apos;s.</source>
        <translation>এমন নাম দিন যা কোনো মেট্রিকের নয়।</translation>
    </message>
    <message>
        <source>Use a column as scores</source>
        <translation>কলামকে স্কোর হিসেবে ব্যবহার</translation>
    </message>
    <message>
        <source>&amp;Column</source>
        <translation>কলাম</translation>
    </message>
    <message>
        <source>This data set has no column of numbers.</source>
        <translation>এই ডেটাসেটে সংখ্যার কোনো কলাম নেই।</translation>
    </message>
    <message>
        <source>%1 (file)</source>
        <translation>%1 (ফাইল)</translation>
    </message>
    <message>
        <source>Remove predictions</source>
        <translation>পূর্বাভাস সরান</translation>
    </message>
    <message>
        <source>none of its ids is in the data</source>
        <translation>এর কোনো আইডি ডেটায় নেই</translation>
    </message>
    <message>
        <source>Graphviz cannot run its layout “dot”, so no graph is drawn. Install the package graphviz, or run “dot -c” as root</source>
        <translation>Graphviz তার “dot” বিন্যাস চালাতে পারছে না, তাই কোনো গ্রাফ আঁকা হয়নি। graphviz প্যাকেজটি ইনস্টল করুন, অথবা root হিসেবে “dot -c” চালান</translation>
    </message>
    <message>
        <source>The graph is empty.</source>
        <translation>গ্রাফটি ফাঁকা।</translation>
    </message>
    <message>
        <source>The graph is scored but not drawn: Graphviz lays out up to %1 roles.</source>
        <translation>গ্রাফটি স্কোর হয়েছে, আঁকা হয়নি: Graphviz বড়জোর %1টি ভূমিকা সাজায়।</translation>
    </message>
    <message>
        <source>The graph cannot be read. Explore marks the fault in its PENMAN.</source>
        <translation>গ্রাফটি পড়া যাচ্ছে না। অন্বেষণে এর PENMAN-এ ত্রুটি চিহ্নিত আছে।</translation>
    </message>
    <message>
        <source>%1 is neither a graph nor a # comment, and is passed over</source>
        <translation>%1 গ্রাফও নয়, # মন্তব্যও নয়, তাই বাদ দেওয়া হলো</translation>
    </message>
    <message>
        <source>the variable %1 has no concept</source>
        <translation>%1 চলকের কোনো ধারণা নেই</translation>
    </message>
    <message>
        <source>the graph has more nodes than the limit of %1</source>
        <translation>গ্রাফে নোডের সংখ্যা সীমা %1 ছাড়িয়েছে</translation>
    </message>
    <message>
        <source>the variable %1 is defined twice; both are read as one node</source>
        <translation>%1 চলকটি দুবার সংজ্ঞায়িত; দুটিকে একই নোড ধরা হলো</translation>
    </message>
    <message>
        <source>the variable %1 is redefined: it already stands for %2</source>
        <translation>%1 চলকটি আবার সংজ্ঞায়িত: এটি আগেই %2 বোঝায়</translation>
    </message>
    <message>
        <source>no node has the variable %1, so it is read as a constant</source>
        <translation>কোনো নোডের চলক %1 নয়, তাই একে ধ্রুবক ধরা হলো</translation>
    </message>
    <message>
        <source>the pattern has too many wildcards to search for; name more of its roles or concepts</source>
        <translation>ছাঁচে ওয়াইল্ডকার্ড খুব বেশি; আরও ভূমিকা বা ধারণার নাম দিন</translation>
    </message>
    <message>
        <source>the pattern cannot be read at column %1: %2</source>
        <translation>কলাম %1-এ ছাঁচটি পড়া যাচ্ছে না: %2</translation>
    </message>
    <message>
        <source>the pattern is empty</source>
        <translation>ছাঁচটি ফাঁকা</translation>
    </message>
    <message>
        <source>this quotation mark is never closed</source>
        <translation>এই উদ্ধৃতিচিহ্ন বন্ধ করা হয়নি</translation>
    </message>
    <message>
        <source>unclosed parenthesis: the graph that starts here lacks a “)”</source>
        <translation>খোলা বন্ধনী: এখানে শুরু হওয়া গ্রাফে একটি “)” কম</translation>
    </message>
    <message>
        <source>unexpected %1; expected %2</source>
        <translation>অপ্রত্যাশিত %1; প্রত্যাশিত %2</translation>
    </message>
    <message>
        <source>there is no graph here</source>
        <translation>এখানে কোনো গ্রাফ নেই</translation>
    </message>
    <message>
        <source>“(” to start a graph</source>
        <translation>গ্রাফ শুরুর “(”</translation>
    </message>
    <message>
        <source>extra closing parenthesis: the graph has already ended</source>
        <translation>বাড়তি সমাপ্তি-বন্ধনী: গ্রাফ আগেই শেষ হয়েছে</translation>
    </message>
    <message>
        <source>extra closing parenthesis: the graph ends before %1</source>
        <translation>বাড়তি সমাপ্তি-বন্ধনী: %1-এর আগেই গ্রাফ শেষ</translation>
    </message>
    <message>
        <source>nothing more after the graph</source>
        <translation>গ্রাফের পরে আর কিছু না থাকা</translation>
    </message>
    <message>
        <source>the graph is nested deeper than the limit of %1</source>
        <translation>গ্রাফের গভীরতা সীমা %1 ছাড়িয়েছে</translation>
    </message>
    <message>
        <source>a variable, as in (b / boy)</source>
        <translation>একটি চলক, যেমন (b / boy)</translation>
    </message>
    <message>
        <source>a role such as :ARG0, or “)”</source>
        <translation>:ARG0-এর মতো ভূমিকা, অথবা “)”</translation>
    </message>
    <message>
        <source>the graph has more roles than the limit of %1</source>
        <translation>গ্রাফে ভূমিকার সংখ্যা সীমা %1 ছাড়িয়েছে</translation>
    </message>
    <message>
        <source>the role %1 has no value</source>
        <translation>%1 ভূমিকার কোনো মান নেই</translation>
    </message>
    <message>
        <source>a node or a value</source>
        <translation>একটি নোড বা মান</translation>
    </message>
    <message>
        <source>in pair %1, the graph of %2 was made for another sentence</source>
        <translation>জোড়া %1-এ %2-এর গ্রাফটি অন্য বাক্যের জন্য তৈরি হয়েছিল</translation>
    </message>
    <message>
        <source>as they are</source>
        <translation>যেমন আছে</translation>
    </message>
    <message>
        <source>lowest to 0 and highest to 1</source>
        <translation>সর্বনিম্নকে 0, সর্বোচ্চকে 1</translation>
    </message>
    <message>
        <source>through the logistic function, for logits</source>
        <translation>লজিস্টিক ফাংশনে, লজিটের জন্য</translation>
    </message>
    <message>
        <source>by rank, evenly from 0 to 1</source>
        <translation>ক্রম অনুযায়ী, 0 থেকে 1-এ সমানভাবে</translation>
    </message>
    <message>
        <source>, scaled: %1</source>
        <translation>, স্কেল করা: %1</translation>
    </message>
    <message>
        <source>unlabelled</source>
        <translation>লেবেলহীন</translation>
    </message>
    <message>
        <source>entailment</source>
        <translation>অনুসিদ্ধান্ত</translation>
    </message>
    <message>
        <source>neutral</source>
        <translation>নিরপেক্ষ</translation>
    </message>
    <message>
        <source>contradiction</source>
        <translation>বিরোধ</translation>
    </message>
    <message>
        <source>non-entailment</source>
        <translation>অনুসিদ্ধান্ত নয়</translation>
    </message>
    <message>
        <source>each side entails the other</source>
        <translation>দুই পক্ষই পরস্পর থেকে অনুসৃত</translation>
    </message>
    <message>
        <source>one side holds all of the other, and more</source>
        <translation>এক পক্ষে অন্যটির সবটা আছে, সঙ্গে আরও কিছু</translation>
    </message>
    <message>
        <source>a portion is shared</source>
        <translation>একটি অংশ অভিন্ন</translation>
    </message>
    <message>
        <source>nothing of substance is shared</source>
        <translation>উল্লেখযোগ্য কিছুই অভিন্ন নয়</translation>
    </message>
    <message>
        <source>not proven: the search ran out of budget, so this is a lower bound</source>
        <translation>প্রমাণিত নয়: অনুসন্ধানের বরাদ্দ শেষ, তাই এটি নিম্নসীমা</translation>
    </message>
    <message>
        <source>the text is too long for the model, which read only its start</source>
        <translation>লেখাটি মডেলের পক্ষে খুব বড়, শুধু শুরুটা পড়া হয়েছে</translation>
    </message>
    <message>
        <source>a sentence has changed since its graph was made, and the score is the graph&apos;s</source>
        <translation>গ্রাফ তৈরির পরে একটি বাক্য বদলেছে, আর স্কোরটি গ্রাফের</translation>
    </message>
    <message>
        <source>not scored yet</source>
        <translation>এখনো স্কোর হয়নি</translation>
    </message>
    <message>
        <source>a sentence is missing</source>
        <translation>একটি বাক্য নেই</translation>
    </message>
    <message>
        <source>a sentence is longer than the limit of %1 bytes</source>
        <translation>একটি বাক্য %1 বাইটের সীমার চেয়ে দীর্ঘ</translation>
    </message>
    <message>
        <source>a graph is missing</source>
        <translation>একটি গ্রাফ নেই</translation>
    </message>
    <message>
        <source>a graph cannot be read</source>
        <translation>একটি গ্রাফ পড়া যাচ্ছে না</translation>
    </message>
    <message>
        <source>a graph is empty</source>
        <translation>একটি গ্রাফ ফাঁকা</translation>
    </message>
    <message>
        <source>the imported scores have none for this pair</source>
        <translation>আমদানি করা স্কোরে এই জোড়াটি নেই</translation>
    </message>
    <message>
        <source>stale: the pair was edited after its score was imported</source>
        <translation>অচল: স্কোর আমদানির পরে জোড়াটি সম্পাদিত হয়েছে</translation>
    </message>
    <message>
        <source>Too few labelled pairs have both scores to compare the AUCs.</source>
        <translation>AUC তুলনার জন্য দুটি স্কোরই আছে এমন লেবেলযুক্ত জোড়া খুব কম।</translation>
    </message>
    <message>
        <source>AUC %1 for %2 against %3 for %4: %5 (95% interval %6 to %7), p = %8 by DeLong&apos;s paired test on %9 pairs.</source>
        <translation>%2-এর AUC %1, %4-এর %3: %5 (95% ব্যবধি %6 থেকে %7); %9 জোড়ায় DeLong-এর যুগ্ম পরীক্ষায় p = %8।</translation>
    </message>
    <message>
        <source>fixed: %1 wrong, %2 right</source>
        <translation>শুধরেছে: %1 ভুল, %2 ঠিক</translation>
    </message>
    <message>
        <source>broken: %1 right, %2 wrong</source>
        <translation>বিগড়েছে: %1 ঠিক, %2 ভুল</translation>
    </message>
    <message>
        <source>%1 and %2 disagree, most first</source>
        <translation>%1 ও %2-এর অমিল, বড়টি আগে</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>জোড়া</translation>
    </message>
    <message>
        <source>%1, which %2 calls %3</source>
        <translation>%1, যাকে %2 বলে %3</translation>
    </message>
    <message>
        <source>Cover has given no verdicts here yet. It needs pairs with graphs.</source>
        <translation>Cover এখানে এখনো রায় দেয়নি। এর জন্য গ্রাফসহ জোড়া লাগে।</translation>
    </message>
    <message>
        <source>The %1 commonest of %2 grounds of Cover&apos;s wrong verdicts</source>
        <translation>Cover-এর ভুল রায়ের %2টি কারণের মধ্যে প্রধান %1টি</translation>
    </message>
    <message>
        <source>What Cover&apos;s wrong verdicts rest on</source>
        <translation>Cover-এর ভুল রায়ের ভিত্তি</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>নিয়ম</translation>
    </message>
    <message>
        <source>Premise → hypothesis</source>
        <translation>আশ্রয়বাক্য → অনুমানবাক্য</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>ভুল</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>ঠিক</translation>
    </message>
    <message>
        <source>Cover is right: %1</source>
        <translation>Cover ঠিক: %1</translation>
    </message>
    <message>
        <source>Cover is wrong: %1</source>
        <translation>Cover ভুল: %1</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>কনফিউশন ম্যাট্রিক্স</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>আদর্শ</translation>
    </message>
    <message>
        <source>Said yes</source>
        <translation>বলেছে হ্যাঁ</translation>
    </message>
    <message>
        <source>Said no</source>
        <translation>বলেছে না</translation>
    </message>
    <message>
        <source>entailed</source>
        <translation>অনুসৃত</translation>
    </message>
    <message>
        <source>not entailed</source>
        <translation>অনুসৃত নয়</translation>
    </message>
    <message>
        <source>Gold in rows, the verdicts of %1 in columns; accuracy %2</source>
        <translation>সারিতে আদর্শ লেবেল, কলামে %1-এর রায়; নির্ভুলতা %2</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>প্রিসিশন</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>রিকল</translation>
    </message>
    <message>
        <source>F1</source>
        <translation>F1</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>মিথ্যা ধনাত্মকের হার</translation>
    </message>
    <message>
        <source>True positive rate</source>
        <translation>সত্য ধনাত্মকের হার</translation>
    </message>
    <message>
        <source>α (0 is %1, 1 is %2)</source>
        <translation>α (0 মানে %1, 1 মানে %2)</translation>
    </message>
    <message>
        <source>AUC × 100</source>
        <translation>AUC × 100</translation>
    </message>
    <message>
        <source>%1 by its verdicts</source>
        <translation>%1 তার রায় অনুযায়ী</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1, সীমা %2</translation>
    </message>
    <message>
        <source>%1 from %2 to %3</source>
        <translation>%1: %2 থেকে %3</translation>
    </message>
    <message>
        <source>gold: %1</source>
        <translation>আদর্শ: %1</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>সম্পাদিত</translation>
    </message>
    <message>
        <source>gold disputed</source>
        <translation>আদর্শ লেবেল বিতর্কিত</translation>
    </message>
    <message>
        <source>%1 in the premise</source>
        <translation>আশ্রয়বাক্যে %1</translation>
    </message>
    <message>
        <source>%1 in the hypothesis</source>
        <translation>অনুমানবাক্যে %1</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>%1 নয়</translation>
    </message>
    <message>
        <source>a filter has the unknown kind %1</source>
        <translation>একটি ছাঁকনির ধরন অজানা: %1</translation>
    </message>
    <message>
        <source>(no rule: words match, or have no partner)</source>
        <translation>(নিয়ম নেই: শব্দ মেলে, অথবা সঙ্গী নেই)</translation>
    </message>
    <message>
        <source>%1 has no partner</source>
        <translation>%1-এর সঙ্গী নেই</translation>
    </message>
    <message>
        <source>Made by Subsume %1.</source>
        <translation>Subsume %1 দিয়ে তৈরি।</translation>
    </message>
    <message>
        <source>Selected metric: %1; threshold %2.</source>
        <translation>নির্বাচিত মেট্রিক: %1; সীমা %2।</translation>
    </message>
    <message>
        <source>No filter limits the evaluation.</source>
        <translation>মূল্যায়নে কোনো ছাঁকনি নেই।</translation>
    </message>
    <message>
        <source>Only pairs that pass this filter are evaluated: %1.</source>
        <translation>শুধু এই ছাঁকনি পেরোনো জোড়ার মূল্যায়ন হয়েছে: %1।</translation>
    </message>
    <message>
        <source>Disputed pairs are left out.</source>
        <translation>বিতর্কিত জোড়া বাদ দেওয়া হয়েছে।</translation>
    </message>
    <message>
        <source>Disputed pairs count.</source>
        <translation>বিতর্কিত জোড়াও গোনা হয়েছে।</translation>
    </message>
    <message>
        <source>Precision takes tied pairs in file order.</source>
        <translation>প্রিসিশনে সমান স্কোরের জোড়া ফাইলের ক্রমে নেওয়া হয়েছে।</translation>
    </message>
    <message>
        <source>Precision is the mean over all orders of tied pairs.</source>
        <translation>প্রিসিশন হলো সমান স্কোরের জোড়ার সব ক্রমের গড়।</translation>
    </message>
    <message>
        <source>ROC curves</source>
        <translation>ROC রেখা</translation>
    </message>
    <message>
        <source>Precision-recall curves</source>
        <translation>প্রিসিশন-রিকল রেখা</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>আয়তলেখ</translation>
    </message>
    <message>
        <source>AUC against α</source>
        <translation>α-র সাপেক্ষে AUC</translation>
    </message>
    <message>
        <source>Pairs with tags or notes (the first %1 at most)</source>
        <translation>ট্যাগ বা টীকাসহ জোড়া (বড়জোর প্রথম %1টি)</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>নং</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>ট্যাগ</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>টীকা</translation>
    </message>
    <message>
        <source>%1, disputed</source>
        <translation>%1, বিতর্কিত</translation>
    </message>
    <message>
        <source>Entailment report: %1</source>
        <translation>অনুসিদ্ধান্ত প্রতিবেদন: %1</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>সেটিংস</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>চিত্র</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>সারণি</translation>
    </message>
    <message>
        <source>95% interval: %1</source>
        <translation>95% ব্যবধি: %1</translation>
    </message>
    <message>
        <source>Only %1 of %2 pairs have this score.</source>
        <translation>%2 জোড়ার মধ্যে মাত্র %1টির এই স্কোর আছে।</translation>
    </message>
    <message>
        <source>The AUC needs scores for both entailed and non-entailed pairs.</source>
        <translation>AUC-র জন্য অনুসৃত ও অনুসৃত নয়, দুই ধরনের জোড়ারই স্কোর লাগে।</translation>
    </message>
    <message>
        <source>Too few labelled pairs: this share of them is less than one pair.</source>
        <translation>লেবেলযুক্ত জোড়া খুব কম: এই ভাগে একটি জোড়াও হয় না।</translation>
    </message>
    <message>
        <source>The top %1 pairs, down to a score of %2.</source>
        <translation>শীর্ষ %1 জোড়া, স্কোর %2 পর্যন্ত।</translation>
    </message>
    <message>
        <source>%1 pairs tie there; by their order the figure could be %2.</source>
        <translation>সেখানে %1 জোড়ার স্কোর সমান; ক্রম অনুযায়ী সংখ্যাটি হতে পারে %2।</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>মেট্রিক</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% ব্যবধি</translation>
    </message>
    <message>
        <source>Precision × 100 among the top p% of pairs of %1</source>
        <translation>%1-এর শীর্ষ p% জোড়ায় প্রিসিশন × 100</translation>
    </message>
    <message>
        <source>Precision × 100 among the top p% of pairs, mean over the data sets</source>
        <translation>শীর্ষ p% জোড়ায় প্রিসিশন × 100, ডেটাসেটগুলোর গড়</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>গড়</translation>
    </message>
    <message>
        <source>AUC × 100 on %1 (%2 pairs), against all of %3</source>
        <translation>%1 (%2 জোড়া)-এ AUC × 100, পুরো %3-এর তুলনায়</translation>
    </message>
    <message>
        <source>AUC</source>
        <translation>AUC</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>পরিবর্তন</translation>
    </message>
    <message>
        <source>%1: %2 pairs, %3 entailed, %4 unlabelled and left out.</source>
        <translation>%1: %2 জোড়া, %3টি অনুসৃত, লেবেলহীন %4টি বাদ।</translation>
    </message>
    <message>
        <source>%1: pairs edited or added: %2.</source>
        <translation>%1: সম্পাদিত বা যোগ করা জোড়া: %2।</translation>
    </message>
    <message>
        <source>%1: %2 labelled pairs have no score, and are left out, for %3.</source>
        <translation>%1: লেবেলযুক্ত %2 জোড়ার %3 স্কোর নেই, তাই বাদ।</translation>
    </message>
    <message>
        <source>AVGall is the mean over all data sets, and AVGnli the mean without SICK.</source>
        <translation>AVGall সব ডেটাসেটের গড়, আর AVGnli হলো SICK বাদে গড়।</translation>
    </message>
    <message>
        <source>%1 is defined differently in these data sets, so it has no mean.</source>
        <translation>এই ডেটাসেটগুলোতে %1-এর সংজ্ঞা আলাদা, তাই এর কোনো গড় নেই।</translation>
    </message>
    <message>
        <source>negation</source>
        <translation>নঞর্থকতা</translation>
    </message>
    <message>
        <source>numbers</source>
        <translation>সংখ্যা</translation>
    </message>
    <message>
        <source>names</source>
        <translation>নাম</translation>
    </message>
    <message>
        <source>coordination</source>
        <translation>সংযোজন</translation>
    </message>
    <message>
        <source>re-entrancy</source>
        <translation>পুনঃপ্রবেশ</translation>
    </message>
    <message>
        <source>under %1 tokens</source>
        <translation>%1 টোকেনের কম</translation>
    </message>
    <message>
        <source>%1 to %2 tokens</source>
        <translation>%1 থেকে %2 টোকেন</translation>
    </message>
    <message>
        <source>%1 tokens or more</source>
        <translation>%1 টোকেন বা বেশি</translation>
    </message>
    <message>
        <source>all other values</source>
        <translation>অন্য সব মান</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>খণ্ড</translation>
    </message>
    <message>
        <source>%1 AUC</source>
        <translation>%1 AUC</translation>
    </message>
    <message>
        <source>%1 errors</source>
        <translation>%1 ভুল</translation>
    </message>
    <message>
        <source>Slices: AUC × 100, and errors in % of %1</source>
        <translation>খণ্ড: AUC × 100, এবং ভুলের শতকরা হার: %1</translation>
    </message>
    <message>
        <source>this row has no premise</source>
        <translation>এই সারিতে আশ্রয়বাক্য নেই</translation>
    </message>
    <message>
        <source>this row has no hypothesis</source>
        <translation>এই সারিতে অনুমানবাক্য নেই</translation>
    </message>
    <message>
        <source>cannot tell which columns hold the premise and the hypothesis; its columns are: %1</source>
        <translation>কোন কলামে আশ্রয়বাক্য ও অনুমানবাক্য তা বোঝা যাচ্ছে না; কলামগুলো হলো: %1</translation>
    </message>
    <message>
        <source>has a header but no rows</source>
        <translation>শিরোনাম আছে, কিন্তু সারি নেই</translation>
    </message>
    <message>
        <source>this row has %1 cells but the header has %2; put quotation marks round a cell that holds the separator</source>
        <translation>এই সারিতে %1টি ঘর, কিন্তু শিরোনামে %2টি; যে ঘরে বিভাজক আছে তা উদ্ধৃতিচিহ্নের মধ্যে রাখুন</translation>
    </message>
    <message>
        <source>is empty</source>
        <translation>ফাঁকা</translation>
    </message>
    <message>
        <source>has %1 graphs for %2 pairs, and no sentences tell which graph is whose, so none is used</source>
        <translation>%2 জোড়ার জন্য %1টি গ্রাফ আছে, আর কোনটি কার তা বোঝার মতো বাক্য নেই, তাই কোনোটিই নেওয়া হয়নি</translation>
    </message>
    <message>
        <source>its %1 graphs do not line up with the table&apos;s %2 pairs; graphs found by their sentence instead of their position: %3</source>
        <translation>এর %1টি গ্রাফ সারণির %2 জোড়ার সঙ্গে ক্রমে মেলে না; অবস্থানের বদলে বাক্য দেখে পাওয়া গ্রাফ: %3</translation>
    </message>
    <message>
        <source>no graph has the sentence of pair %1, %2</source>
        <translation>জোড়া %1-এর বাক্য %2 কোনো গ্রাফে নেই</translation>
    </message>
    <message>
        <source>; the graph at its position is for %1</source>
        <translation>; ওই অবস্থানের গ্রাফটি %1-এর</translation>
    </message>
    <message>
        <source>has %1 graphs, but %2 has %3, so they cannot be paired by position</source>
        <translation>এতে %1টি গ্রাফ, কিন্তু %2-এ %3টি, তাই অবস্থান ধরে জোড়া করা যায় না</translation>
    </message>
    <message>
        <source>holds no graphs</source>
        <translation>কোনো গ্রাফ নেই</translation>
    </message>
    <message>
        <source>this is not valid JSON: %1</source>
        <translation>এটি বৈধ JSON নয়: %1</translation>
    </message>
    <message>
        <source>this line is not one JSON object: %1</source>
        <translation>এই লাইনটি একটিমাত্র JSON অবজেক্ট নয়: %1</translation>
    </message>
    <message>
        <source>the labels are integers, and this order is assumed: %1</source>
        <translation>লেবেলগুলো পূর্ণসংখ্যা, এবং এই ক্রম ধরা হয়েছে: %1</translation>
    </message>
    <message>
        <source>%1 in the column %2 is not an entailment label; rows with it are left unlabelled</source>
        <translation>%2 কলামের %1 অনুসিদ্ধান্তের লেবেল নয়; এমন সারি লেবেলহীন থাকবে</translation>
    </message>
    <message>
        <source>the column %1 repeats the gold labels, so it is not read as predictions</source>
        <translation>%1 কলামে আদর্শ লেবেলই আছে, তাই এটি পূর্বাভাস হিসেবে পড়া হয়নি</translation>
    </message>
    <message>
        <source>cannot tell which column holds the scores; name the scores after one of: %1</source>
        <translation>কোন কলামে স্কোর তা বোঝা যাচ্ছে না; এদের একটির নামে স্কোরের নাম দিন: %1</translation>
    </message>
    <message>
        <source>several columns hold numbers; name the scores after one of: %1</source>
        <translation>একাধিক কলামে সংখ্যা আছে; এদের একটির নামে স্কোরের নাম দিন: %1</translation>
    </message>
    <message>
        <source>the column %1 is read as the score</source>
        <translation>%1 কলামটি স্কোর হিসেবে পড়া হয়েছে</translation>
    </message>
    <message>
        <source>%1 is not a number</source>
        <translation>%1 সংখ্যা নয়</translation>
    </message>
    <message>
        <source>the column %1 is read as confidence in the predicted label, so a pair that is not predicted to be entailed gets 1 minus it</source>
        <translation>%1 কলামকে পূর্বাভাসের লেবেলে আস্থা ধরা হয়েছে, তাই যে জোড়াকে অনুসৃত বলা হয়নি সে পায় 1 বিয়োগ ওই মান</translation>
    </message>
    <message>
        <source>the id %1 stands on an earlier row too, so this row is not used</source>
        <translation>%1 আইডি আগের একটি সারিতেও আছে, তাই এই সারি নেওয়া হয়নি</translation>
    </message>
    <message>
        <source>no pair has the id %1</source>
        <translation>%1 আইডির কোনো জোড়া নেই</translation>
    </message>
    <message>
        <source>several pairs have the id %1, so this row is not used</source>
        <translation>একাধিক জোড়ার আইডি %1, তাই এই সারি নেওয়া হয়নি</translation>
    </message>
    <message>
        <source>has %1 scores, but %2 has %3 pairs and its graph files have %4 graphs</source>
        <translation>এতে %1টি স্কোর, কিন্তু %2-এ %3 জোড়া এবং গ্রাফ-ফাইলে %4টি গ্রাফ</translation>
    </message>
    <message>
        <source>has %1 scores, but %2 has %3 pairs</source>
        <translation>এতে %1টি স্কোর, কিন্তু %2-এ %3 জোড়া</translation>
    </message>
    <message>
        <source>a subset needs a column named id or pairID</source>
        <translation>উপসেটে id বা pairID নামের কলাম লাগে</translation>
    </message>
    <message>
        <source>the XML cannot be read past this point: %1</source>
        <translation>এর পরে XML পড়া যাচ্ছে না: %1</translation>
    </message>
    <message>
        <source>imported from %1</source>
        <translation>%1 থেকে আমদানি</translation>
    </message>
    <message>
        <source>a column of %1</source>
        <translation>%1-এর একটি কলাম</translation>
    </message>
    <message>
        <source>%1 in the column %2 is not a number</source>
        <translation>%2 কলামের %1 সংখ্যা নয়</translation>
    </message>
    <message>
        <source>has no column %1; its columns are: %2</source>
        <translation>%1 নামে কলাম নেই; কলামগুলো হলো: %2</translation>
    </message>
    <message>
        <source>has more columns than the limit of %1</source>
        <translation>কলামের সংখ্যা সীমা %1 ছাড়িয়েছে</translation>
    </message>
    <message>
        <source>%1 stands above the table and is passed over</source>
        <translation>%1 সারণির ওপরে আছে, তাই বাদ দেওয়া হলো</translation>
    </message>
    <message>
        <source>Type from 2 to %1 sentences, one a line.</source>
        <translation>2 থেকে %1টি বাক্য লিখুন, প্রতি লাইনে একটি।</translation>
    </message>
    <message>
        <source>%1 was not parsed: %2</source>
        <translation>%1 পার্স হয়নি: %2</translation>
    </message>
    <message>
        <source>Which entail which</source>
        <translation>কোনটি থেকে কোনটি</translation>
    </message>
    <message>
        <source>Premise ↓ hypothesis →</source>
        <translation>আশ্রয়বাক্য ↓ অনুমানবাক্য →</translation>
    </message>
    <message>
        <source>a lesson may have %1 MB at most</source>
        <translation>একটি পাঠ বড়জোর %1 MB হতে পারে</translation>
    </message>
    <message>
        <source>a lesson may have %1 steps at most</source>
        <translation>একটি পাঠে বড়জোর %1টি ধাপ থাকতে পারে</translation>
    </message>
    <message>
        <source>Pair %1</source>
        <translation>জোড়া %1</translation>
    </message>
    <message>
        <source>The graph may not fit %1: %2.</source>
        <translation>গ্রাফটি হয়তো %1-এর সঙ্গে মেলে না: %2।</translation>
    </message>
    <message>
        <source>%1 is no figure of this step, and is shown as it is.</source>
        <translation>%1 এই ধাপের কোনো সংখ্যার নাম নয়, তাই যেমন আছে তেমনই দেখানো হয়।</translation>
    </message>
    <message>
        <source>“%1:” is shown as text. Did you mean “%2:”?</source>
        <translation>“%1:” লেখা হিসেবে দেখানো হয়। আপনি কি “%2:” বোঝাতে চেয়েছেন?</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ধাপ</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>পর্যবেক্ষণ</translation>
    </message>
    <message>
        <source>Your answer is %1, but Subsume&apos;s is %2.</source>
        <translation>আপনার উত্তর %1, কিন্তু Subsume-এর উত্তর %2।</translation>
    </message>
    <message>
        <source>Your solution changes nothing.</source>
        <translation>আপনার সমাধানে কিছুই বদলায় না।</translation>
    </message>
    <message>
        <source>Your solution gets the reply “%1”</source>
        <translation>আপনার সমাধান এই উত্তর পায়: “%1”</translation>
    </message>
    <message>
        <source>a lesson needs lines that begin with “Premise:” and “Hypothesis:”</source>
        <translation>পাঠে “Premise:” ও “Hypothesis:” দিয়ে শুরু হওয়া লাইন লাগে</translation>
    </message>
    <message>
        <source>this file was saved by a newer version of Subsume</source>
        <translation>ফাইলটি Subsume-এর নতুনতর সংস্করণে সংরক্ষিত</translation>
    </message>
    <message>
        <source>this step has %1 twice</source>
        <translation>এই ধাপে %1 দুবার আছে</translation>
    </message>
    <message>
        <source>%1 is neither a number nor a figure of this step</source>
        <translation>%1 সংখ্যাও নয়, এই ধাপের কোনো পরিমাপও নয়</translation>
    </message>
    <message>
        <source>%1 is no goal. Goals look like: entailment; 1 word; SmatchP &gt;= 0.9</source>
        <translation>%1 কোনো লক্ষ্য নয়। লক্ষ্য লেখা হয় এভাবে: entailment; 1 word; SmatchP &gt;= 0.9</translation>
    </message>
    <message>
        <source>there is no metric %1</source>
        <translation>%1 নামে মেট্রিক নেই</translation>
    </message>
    <message>
        <source>the hybrid needs two metrics, as in “Metric: SmatchP, TokP”</source>
        <translation>সংকরে দুটি মেট্রিক লাগে, যেমন “Metric: SmatchP, TokP”</translation>
    </message>
    <message>
        <source>“Answer:” takes entailment, neutral, contradiction or PTE-I to PTE-IV, not %1</source>
        <translation>“Answer:” নেয় entailment, neutral, contradiction বা PTE-I থেকে PTE-IV; %1 নয়</translation>
    </message>
    <message>
        <source>“Task:” and “Goal:” go together</source>
        <translation>“Task:” ও “Goal:” একসঙ্গে দিতে হয়</translation>
    </message>
    <message>
        <source>Threshold %1: precision %2, recall %3</source>
        <translation>সীমা %1: প্রিসিশন %2, রিকল %3</translation>
    </message>
    <message>
        <source>α = %1: AUC %2</source>
        <translation>α = %1: AUC %2</translation>
    </message>
    <message>
        <source>(Subsume&apos;s own answer is %1.)</source>
        <translation>(Subsume-এর নিজের উত্তর %1।)</translation>
    </message>
    <message>
        <source>Which class is it?</source>
        <translation>এটি কোন শ্রেণি?</translation>
    </message>
    <message>
        <source>Does the hypothesis follow from the premise?</source>
        <translation>আশ্রয়বাক্য থেকে কি অনুমানবাক্যটি অনুসৃত হয়?</translation>
    </message>
    <message>
        <source>Leave the sentences as they were, and move the slider.</source>
        <translation>বাক্য যেমন ছিল রাখুন, শুধু স্লাইডার সরান।</translation>
    </message>
    <message>
        <source>Change only the premise.</source>
        <translation>শুধু আশ্রয়বাক্য বদলান।</translation>
    </message>
    <message>
        <source>Change only the hypothesis.</source>
        <translation>শুধু অনুমানবাক্য বদলান।</translation>
    </message>
    <message>
        <source>Copying the other sentence does not count.</source>
        <translation>অন্য বাক্যটি নকল করলে হবে না।</translation>
    </message>
    <message>
        <source>Words changed: %1; allowed: %2.</source>
        <translation>বদলানো শব্দ: %1; অনুমোদিত: %2।</translation>
    </message>
    <message>
        <source>Not yet: this is %1.</source>
        <translation>এখনো হয়নি: এটি %1।</translation>
    </message>
    <message>
        <source>Not yet: %1 is %2.</source>
        <translation>এখনো হয়নি: %1 এখন %2।</translation>
    </message>
    <message>
        <source>Solved.</source>
        <translation>সমাধান হয়েছে।</translation>
    </message>
    <message>
        <source>this is not a list of PropBank frames</source>
        <translation>এটি PropBank ফ্রেমের তালিকা নয়</translation>
    </message>
    <message>
        <source>this is not a GloVe, word2vec or fastText .vec file: expected a word and its numbers, with decimal points</source>
        <translation>এটি GloVe, word2vec বা fastText .vec ফাইল নয়: একটি শব্দ ও দশমিক বিন্দুসহ তার সংখ্যাগুলো চাই</translation>
    </message>
    <message>
        <source>vectors have more dimensions than the limit of %1</source>
        <translation>ভেক্টরের মাত্রা সীমা %1 ছাড়িয়েছে</translation>
    </message>
    <message>
        <source>is cut short: it announces %1 words but holds %2</source>
        <translation>অসম্পূর্ণ: %1টি শব্দের কথা বলা আছে, আছে %2টি</translation>
    </message>
    <message>
        <source>expected a word and %1 numbers</source>
        <translation>একটি শব্দ ও %1টি সংখ্যা চাই</translation>
    </message>
    <message>
        <source>the vector of word %1 is not made of numbers</source>
        <translation>শব্দ %1-এর ভেক্টর সংখ্যায় গড়া নয়</translation>
    </message>
    <message>
        <source>vectors from %1</source>
        <translation>%1-এর ভেক্টর</translation>
    </message>
    <message>
        <source>no word vectors: every label is an unknown word</source>
        <translation>শব্দ-ভেক্টর নেই: প্রতিটি লেবেলই অজানা শব্দ</translation>
    </message>
    <message>
        <source>%1 (synonyms only: no synset_relations folder)</source>
        <translation>%1 (শুধু সমার্থক শব্দ: synset_relations ফোল্ডার নেই)</translation>
    </message>
    <message>
        <source>this line is not a synset&apos;s number and words with tabs between them</source>
        <translation>এই লাইনে ট্যাব দিয়ে আলাদা করা সিনসেট-সংখ্যা ও শব্দ নেই</translation>
    </message>
    <message>
        <source>is neither an Open Multilingual Wordnet nor an IndoWordNet file; both have a synset&apos;s number first on each line, and tabs between the fields</source>
        <translation>Open Multilingual Wordnet বা IndoWordNet-এর ফাইল নয়; দুটিতেই প্রতি লাইনের শুরুতে সিনসেট-সংখ্যা এবং ঘরগুলোর মাঝে ট্যাব থাকে</translation>
    </message>
    <message>
        <source>this file of WordNet 3.0 cannot be read; install the package wordnet-base, or set WNSEARCHDIR to the folder that holds it</source>
        <translation>WordNet 3.0-এর এই ফাইল পড়া যাচ্ছে না; wordnet-base প্যাকেজ ইনস্টল করুন, অথবা WNSEARCHDIR-এ এর ফোল্ডারটি দিন</translation>
    </message>
    <message>
        <source>this file of WordNet is damaged, or does not belong with its index</source>
        <translation>WordNet-এর এই ফাইল নষ্ট, অথবা সূচির সঙ্গে মেলে না</translation>
    </message>
    <message>
        <source>Cosine of the two word pieces, each in its own sentence</source>
        <translation>নিজ নিজ বাক্যে দুই শব্দাংশের কোসাইন</translation>
    </message>
    <message>
        <source>(start of sentence)</source>
        <translation>(বাক্যের শুরু)</translation>
    </message>
    <message>
        <source>(end of sentence)</source>
        <translation>(বাক্যের শেষ)</translation>
    </message>
    <message>
        <source>%1 → %2, cosine %3</source>
        <translation>%1 → %2, কোসাইন %3</translation>
    </message>
    <message>
        <source>%1, layer %2</source>
        <translation>%1, স্তর %2</translation>
    </message>
    <message>
        <source>A sentence is too long for the model: only its first %1 tokens were read.</source>
        <translation>একটি বাক্য মডেলের পক্ষে খুব বড়: শুধু প্রথম %1 টোকেন পড়া হয়েছে।</translation>
    </message>
    <message>
        <source>strict reading</source>
        <translation>কঠোর পাঠ</translation>
    </message>
    <message>
        <source>same-scene reading</source>
        <translation>একই দৃশ্যের পাঠ</translation>
    </message>
    <message>
        <source>WordNet</source>
        <translation>WordNet</translation>
    </message>
    <message>
        <source>weights fitted on SICK train</source>
        <translation>ওজন SICK train থেকে নির্ণীত</translation>
    </message>
    <message>
        <source>rules off: %1</source>
        <translation>বন্ধ নিয়ম: %1</translation>
    </message>
    <message>
        <source>your own word links: %1</source>
        <translation>আপনার শব্দ-সংযোগ: %1</translation>
    </message>
    <message>
        <source>Synonyms</source>
        <translation>সমার্থক শব্দ</translation>
    </message>
    <message>
        <source>Words that share a likely WordNet sense support each other.</source>
        <translation>WordNet-এ যাদের সম্ভাব্য একটি অর্থ অভিন্ন, সেই শব্দগুলো পরস্পরকে সমর্থন করে।</translation>
    </message>
    <message>
        <source>More general words</source>
        <translation>সাধারণতর শব্দ</translation>
    </message>
    <message>
        <source>A word supports what WordNet says it is a kind of, or entails.</source>
        <translation>WordNet অনুযায়ী শব্দটি যার একটি ধরন, বা যা তা থেকে অনুসৃত, তাকে সে সমর্থন করে।</translation>
    </message>
    <message>
        <source>Opposites</source>
        <translation>বিপরীত শব্দ</translation>
    </message>
    <message>
        <source>Opposite qualities or events of one bearer cannot both hold, though both may fail.</source>
        <translation>একই ধারকের বিপরীত গুণ বা ঘটনা একসঙ্গে সত্য হতে পারে না, তবে দুটিই মিথ্যা হতে পারে।</translation>
    </message>
    <message>
        <source>Derived forms</source>
        <translation>সাধিত রূপ</translation>
    </message>
    <message>
        <source>A noun, verb or adjective supports the same idea in another part of speech.</source>
        <translation>বিশেষ্য, ক্রিয়া বা বিশেষণ অন্য পদে একই ভাবকে সমর্থন করে।</translation>
    </message>
    <message>
        <source>Agent nouns</source>
        <translation>কর্তৃবাচক বিশেষ্য</translation>
    </message>
    <message>
        <source>Whoever dances is a dancer, but calling someone a dancer reports no dancing.</source>
        <translation>যে নাচে সে নর্তক, কিন্তু কাউকে নর্তক বললে নাচের ঘটনা বোঝায় না।</translation>
    </message>
    <message>
        <source>Likely senses</source>
        <translation>সম্ভাব্য অর্থ</translation>
    </message>
    <message>
        <source>Only a word&apos;s commoner senses give support.</source>
        <translation>কেবল শব্দের বেশি প্রচলিত অর্থগুলিই সমর্থন দেয়।</translation>
    </message>
    <message>
        <source>Parts of speech</source>
        <translation>পদ</translation>
    </message>
    <message>
        <source>A concept is looked up as the noun, verb or adjective that its place in the graph shows.</source>
        <translation>গ্রাফে অবস্থান অনুযায়ী ধারণাকে বিশেষ্য, ক্রিয়া বা বিশেষণ হিসেবে খোঁজা হয়।</translation>
    </message>
    <message>
        <source>Definitions</source>
        <translation>সংজ্ঞা</translation>
    </message>
    <message>
        <source>A word supports the words by which WordNet defines it.</source>
        <translation>WordNet যেসব শব্দ দিয়ে সংজ্ঞা দেয়, শব্দটি তাদের সমর্থন করে।</translation>
    </message>
    <message>
        <source>Similar vectors</source>
        <translation>সদৃশ ভেক্টর</translation>
    </message>
    <message>
        <source>Vectors that you chose give part credit where WordNet has no link, and never a verdict.</source>
        <translation>WordNet-এ সংযোগ না থাকলে আপনার বাছা ভেক্টর আংশিক নম্বর দেয়, রায় কখনো নয়।</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>ভূমিকা</translation>
    </message>
    <message>
        <source>Who does what to whom must agree, within one event.</source>
        <translation>একই ঘটনার মধ্যে কে কাকে কী করে তা মিলতে হবে।</translation>
    </message>
    <message>
        <source>Loose roles</source>
        <translation>শিথিল ভূমিকা</translation>
    </message>
    <message>
        <source>Attachment</source>
        <translation>সংলগ্নতা</translation>
    </message>
    <message>
        <source>The place or company of an event is also that of those who take part in it.</source>
        <translation>ঘটনার স্থান বা সঙ্গ তার অংশগ্রহণকারীদেরও স্থান বা সঙ্গ।</translation>
    </message>
    <message>
        <source>Reification</source>
        <translation>মূর্তায়ন</translation>
    </message>
    <message>
        <source>A relation written as a frame is the same as one written as a role.</source>
        <translation>ফ্রেম হিসেবে লেখা সম্পর্ক আর ভূমিকা হিসেবে লেখা সম্পর্ক একই।</translation>
    </message>
    <message>
        <source>Coordination</source>
        <translation>সংযোজন</translation>
    </message>
    <message>
        <source>What is said of “A and B” is said of A and of B, in any order.</source>
        <translation>“A ও B” সম্পর্কে যা বলা হয় তা A এবং B উভয়ের ক্ষেত্রে খাটে, যেকোনো ক্রমে।</translation>
    </message>
    <message>
        <source>Copula</source>
        <translation>সংযোজক ক্রিয়া</translation>
    </message>
    <message>
        <source>Groups and portions</source>
        <translation>দল ও অংশ</translation>
    </message>
    <message>
        <source>Compounds</source>
        <translation>সমাসবদ্ধ শব্দ</translation>
    </message>
    <message>
        <source>Light verbs</source>
        <translation>লঘু ক্রিয়া</translation>
    </message>
    <message>
        <source>Prepositions</source>
        <translation>অনুসর্গ</translation>
    </message>
    <message>
        <source>A preposition belongs to its relation, and matches its synonyms.</source>
        <translation>অনুসর্গ তার সম্পর্কের অংশ, এবং সমার্থক অনুসর্গের সঙ্গে মেলে।</translation>
    </message>
    <message>
        <source>Converses</source>
        <translation>বিপ্রতীপ শব্দ</translation>
    </message>
    <message>
        <source>Converse and symmetric words say one thing from either end.</source>
        <translation>বিপ্রতীপ ও প্রতিসম শব্দ দুই দিক থেকে একই কথা বলে।</translation>
    </message>
    <message>
        <source>Comparatives</source>
        <translation>তুলনাবাচক</translation>
    </message>
    <message>
        <source>A comparison orders two things on a scale, and does not assert the quality.</source>
        <translation>তুলনা দুটি জিনিসকে মাপকাঠিতে সাজায়, গুণটি দাবি করে না।</translation>
    </message>
    <message>
        <source>Transitivity</source>
        <translation>সংক্রমণ</translation>
    </message>
    <message>
        <source>Negation</source>
        <translation>নঞর্থকতা</translation>
    </message>
    <message>
        <source>What lies in the scope of “not”, “no” or “never” is denied.</source>
        <translation>“not”, “no” বা “never”-এর আওতায় যা থাকে তা অস্বীকৃত।</translation>
    </message>
    <message>
        <source>Monotonicity</source>
        <translation>একমুখিতা</translation>
    </message>
    <message>
        <source>Under a negation, general and specific trade places.</source>
        <translation>নঞর্থকতার অধীনে সাধারণ ও বিশেষ জায়গা বদলায়।</translation>
    </message>
    <message>
        <source>Contradictories</source>
        <translation>বিরুদ্ধ শব্দ</translation>
    </message>
    <message>
        <source>Of two words with nothing between them, each is the other&apos;s negation.</source>
        <translation>যে দুই শব্দের মাঝে কিছু নেই, তারা পরস্পরের নঞর্থকতা।</translation>
    </message>
    <message>
        <source>Quantifiers</source>
        <translation>পরিমাণক</translation>
    </message>
    <message>
        <source>“Every”, “most”, “some”, “few” and “no” are read by their logic.</source>
        <translation>“Every”, “most”, “some”, “few” ও “no” তাদের যুক্তি অনুযায়ী পড়া হয়।</translation>
    </message>
    <message>
        <source>Conditionals</source>
        <translation>শর্তবাক্য</translation>
    </message>
    <message>
        <source>Neither half of a conditional is asserted, but the condition brings the result.</source>
        <translation>শর্তবাক্যের কোনো অর্ধই দাবি করা হয় না, তবে শর্ত মিটলে ফল আসে।</translation>
    </message>
    <message>
        <source>Disjunction</source>
        <translation>বিকল্প</translation>
    </message>
    <message>
        <source>Neither side of “or” is asserted until the other is ruled out.</source>
        <translation>অন্য দিকটি বাতিল না হওয়া পর্যন্ত “or”-এর কোনো দিকই দাবি করা হয় না।</translation>
    </message>
    <message>
        <source>Attitudes</source>
        <translation>মনোভাব</translation>
    </message>
    <message>
        <source>What is wanted, said, believed or aimed at is not asserted.</source>
        <translation>যা চাওয়া, বলা, বিশ্বাস করা বা লক্ষ্য করা হয়, তা দাবি করা হয় না।</translation>
    </message>
    <message>
        <source>Modality</source>
        <translation>সম্ভাব্যতা ও আবশ্যকতা</translation>
    </message>
    <message>
        <source>What is so is possible and what is required is allowed, but not the other way round.</source>
        <translation>যা সত্য তা সম্ভব, আর যা আবশ্যক তা অনুমোদিত; উল্টোটা নয়।</translation>
    </message>
    <message>
        <source>Factives and implicatives</source>
        <translation>সত্যসূচক ও ইঙ্গিতসূচক ক্রিয়া</translation>
    </message>
    <message>
        <source>Verbs such as “know”, “manage” and “fail” assert or deny their complement.</source>
        <translation>“know”, “manage” ও “fail”-এর মতো ক্রিয়া তাদের পূরককে দাবি বা অস্বীকার করে।</translation>
    </message>
    <message>
        <source>Non-intersective modifiers</source>
        <translation>অবর্জনীয় বিশেষক</translation>
    </message>
    <message>
        <source>“Fake”, “former”, “alleged” and “almost” cannot be dropped.</source>
        <translation>“Fake”, “former”, “alleged” ও “almost” বাদ দেওয়া যায় না।</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>সংখ্যা</translation>
    </message>
    <message>
        <source>Numbers, bounds and units compare by value.</source>
        <translation>সংখ্যা, সীমা ও এককের তুলনা হয় মান দিয়ে।</translation>
    </message>
    <message>
        <source>Presupposition</source>
        <translation>পূর্বানুমান</translation>
    </message>
    <message>
        <source>Hints from the sentence</source>
        <translation>বাক্যের ইঙ্গিত</translation>
    </message>
    <message>
        <source>Cover has no rule %1; subsume-cli rules lists them</source>
        <translation>Cover-এ %1 নামে নিয়ম নেই; subsume-cli rules তালিকা দেখায়</translation>
    </message>
    <message>
        <source>Cover&apos;s setting %1 has a value that this version does not know</source>
        <translation>Cover-এর %1 সেটিংয়ের মান এই সংস্করণের অজানা</translation>
    </message>
    <message>
        <source>fitting needs labelled pairs with graphs, some entailed and some not</source>
        <translation>ওজন নির্ণয়ে গ্রাফসহ লেবেলযুক্ত জোড়া লাগে, কিছু অনুসৃত আর কিছু নয়</translation>
    </message>
    <message>
        <source>the two cannot both be true, so no part earns anything</source>
        <translation>দুটি একসঙ্গে সত্য হতে পারে না, তাই কোনো অংশই নম্বর পায় না</translation>
    </message>
    <message>
        <source>taken together, the hypothesis follows from the premise</source>
        <translation>সব মিলিয়ে আশ্রয়বাক্য থেকে অনুমানবাক্য অনুসৃত হয়</translation>
    </message>
    <message>
        <source>taken together, the premise follows from the hypothesis</source>
        <translation>সব মিলিয়ে অনুমানবাক্য থেকে আশ্রয়বাক্য অনুসৃত হয়</translation>
    </message>
    <message>
        <source>taken together, the hypothesis does not follow from the premise</source>
        <translation>সব মিলিয়ে আশ্রয়বাক্য থেকে অনুমানবাক্য অনুসৃত হয় না</translation>
    </message>
    <message>
        <source>taken together, the premise does not follow from the hypothesis</source>
        <translation>সব মিলিয়ে অনুমানবাক্য থেকে আশ্রয়বাক্য অনুসৃত হয় না</translation>
    </message>
    <message>
        <source>the premise</source>
        <translation>আশ্রয়বাক্য</translation>
    </message>
    <message>
        <source>the hypothesis</source>
        <translation>অনুমানবাক্য</translation>
    </message>
    <message>
        <source>%1 has %2 only in what it denies</source>
        <translation>%1ে %2 আছে শুধু অস্বীকৃত অংশে</translation>
    </message>
    <message>
        <source>%1 has %2 only as one side of “or”</source>
        <translation>%1ে %2 আছে শুধু “or”-এর এক দিক হিসেবে</translation>
    </message>
    <message>
        <source>%1 speaks of %2 but does not assert it</source>
        <translation>%1ে %2-এর উল্লেখ আছে, কিন্তু তা সত্য বলে দাবি করা হয়নি</translation>
    </message>
    <message>
        <source>nothing in %1 supports %2</source>
        <translation>%1ের কিছুই %2-কে সমর্থন করে না</translation>
    </message>
    <message>
        <source>%1 is in both</source>
        <translation>%1 দুটিতেই আছে</translation>
    </message>
    <message>
        <source>%1 implies %2</source>
        <translation>%1 থেকে %2 বোঝায়</translation>
    </message>
    <message>
        <source>%1 and %2 are forms of one idea</source>
        <translation>%1 ও %2 একই ভাবের দুই রূপ</translation>
    </message>
    <message>
        <source>%1 would support %2 only in a rarer sense</source>
        <translation>%1 কেবল একটি বিরল অর্থে %2-কে সমর্থন করত</translation>
    </message>
    <message>
        <source>%1 and %2 have similar vectors, which proves nothing</source>
        <translation>%1 ও %2-এর ভেক্টর সদৃশ, এতে কিছু প্রমাণ হয় না</translation>
    </message>
    <message>
        <source>%1 is more general than %2</source>
        <translation>%1 হলো %2-এর চেয়ে সাধারণ</translation>
    </message>
    <message>
        <source>%1 and %2 are different things of one kind</source>
        <translation>%1 ও %2 একই ধরনের ভিন্ন জিনিস</translation>
    </message>
    <message>
        <source>%1 is opposed to %2</source>
        <translation>%1 হলো %2-এর বিপরীত</translation>
    </message>
    <message>
        <source>%1 (here general and specific trade places)</source>
        <translation>%1 (এখানে সাধারণ ও বিশেষ জায়গা বদলায়)</translation>
    </message>
    <message>
        <source>This is your own link.</source>
        <translation>এটি আপনার নিজের সংযোগ।</translation>
    </message>
    <message>
        <source>WordNet has no link. The cosine of the words&apos; vectors is %1.</source>
        <translation>WordNet-এ সংযোগ নেই। শব্দ দুটির ভেক্টরের কোসাইন %1।</translation>
    </message>
    <message>
        <source>Without its sentence, a graph does not show whether the negation takes in the subject.</source>
        <translation>বাক্য ছাড়া গ্রাফ থেকে বোঝা যায় না নঞর্থকতা কর্তাকেও ধরে কি না।</translation>
    </message>
    <message>
        <source>A question or a command asserts nothing.</source>
        <translation>প্রশ্ন বা আদেশ কিছু দাবি করে না।</translation>
    </message>
    <message>
        <source>WordNet does not know a word that found no support.</source>
        <translation>সমর্থন পায়নি এমন একটি শব্দ WordNet চেনে না।</translation>
    </message>
    <message>
        <source>Two words are linked only by their vectors.</source>
        <translation>দুটি শব্দ শুধু ভেক্টর দিয়ে যুক্ত।</translation>
    </message>
    <message>
        <source>no node for %1</source>
        <translation>%1-এর নোড নেই</translation>
    </message>
    <message>
        <source>no word for %1</source>
        <translation>%1-এর শব্দ নেই</translation>
    </message>
    <message>
        <source>graphs made by %1: %2, of which repaired: %3</source>
        <translation>%1-এর তৈরি গ্রাফ: %2, তার মধ্যে মেরামত করা: %3</translation>
    </message>
    <message>
        <source>%1 of %2 sentences: %3</source>
        <translation>%2টি বাক্যের মধ্যে %1টি: %3</translation>
    </message>
    <message>
        <source>this does not look like English, and the parser knows no other language</source>
        <translation>এটি ইংরেজি মনে হচ্ছে না, আর পার্সার অন্য ভাষা জানে না</translation>
    </message>
    <message>
        <source>%1, probability %2</source>
        <translation>%1, সম্ভাবনা %2</translation>
    </message>
    <message>
        <source>The classifier reads both sentences at once and does not say which words decided.</source>
        <translation>শ্রেণিকারক দুটি বাক্য একসঙ্গে পড়ে, কোন শব্দে সিদ্ধান্ত হলো তা বলে না।</translation>
    </message>
    <message>
        <source>The pair is too long for the model: it was cut to %1 tokens, the longer sentence first.</source>
        <translation>জোড়াটি মডেলের পক্ষে খুব বড়: বড় বাক্যটি থেকে শুরু করে %1 টোকেনে ছাঁটা হয়েছে।</translation>
    </message>
    <message>
        <source>Cost of moving one node to the other: 0 is the same, about 1.4 unrelated</source>
        <translation>এক নোডকে অন্যটিতে সরানোর ব্যয়: 0 মানে একই, প্রায় 1.4 মানে সম্পর্কহীন</translation>
    </message>
    <message>
        <source>K = %1; %2</source>
        <translation>K = %1; %2</translation>
    </message>
    <message>
        <source>%1 → %2, cost %3</source>
        <translation>%1 → %2, ব্যয় %3</translation>
    </message>
    <message>
        <source>Words with no vector, which match only themselves: %1</source>
        <translation>ভেক্টরহীন শব্দ, যারা শুধু নিজের সঙ্গে মেলে: %1</translation>
    </message>
    <message>
        <source>%1: not in the premise</source>
        <translation>%1: আশ্রয়বাক্যে নেই</translation>
    </message>
    <message>
        <source>%1: not in the hypothesis</source>
        <translation>%1: অনুমানবাক্যে নেই</translation>
    </message>
    <message>
        <source>Counts the words that the two sentences share.</source>
        <translation>দুই বাক্যের অভিন্ন শব্দ গোনে।</translation>
    </message>
    <message>
        <source>Counts the concepts and roles that the two graphs share, wherever they stand.</source>
        <translation>অবস্থান যা-ই হোক, দুই গ্রাফের অভিন্ন ধারণা ও ভূমিকা গোনে।</translation>
    </message>
    <message>
        <source>Pairs off the nodes in the best way and counts the facts that then match exactly.</source>
        <translation>নোডগুলোকে সেরা উপায়ে জোড় বেঁধে হুবহু মেলা তথ্য গোনে।</translation>
    </message>
    <message>
        <source>Moves each node to the one closest in meaning, ignoring the roles.</source>
        <translation>ভূমিকা উপেক্ষা করে প্রতিটি নোডকে অর্থে নিকটতম নোডে সরায়।</translation>
    </message>
    <message>
        <source>Moves each node to the one closest in meaning and in its neighbours.</source>
        <translation>প্রতিটি নোডকে অর্থে ও প্রতিবেশীতে নিকটতম নোডে সরায়।</translation>
    </message>
    <message>
        <source>Tries to prove each part by logic and WordNet, and gives a verdict with reasons.</source>
        <translation>যুক্তি ও WordNet দিয়ে প্রতিটি অংশ প্রমাণের চেষ্টা করে, এবং কারণসহ রায় দেয়।</translation>
    </message>
    <message>
        <source>Matches each word to the one that a language model finds most alike.</source>
        <translation>ভাষা-মডেল যাকে সবচেয়ে সদৃশ মনে করে, প্রতিটি শব্দকে তার সঙ্গে মেলায়।</translation>
    </message>
    <message>
        <source>A trained classifier&apos;s probability that the premise entails the hypothesis.</source>
        <translation>প্রশিক্ষিত শ্রেণিকারকের মতে অনুমানবাক্যটি অনুসৃত হওয়ার সম্ভাবনা।</translation>
    </message>
    <message>
        <source>P: how much of the hypothesis is in the premise.</source>
        <translation>P: অনুমানবাক্যের কতটা আশ্রয়বাক্যে আছে।</translation>
    </message>
    <message>
        <source>R: how much of the premise is in the hypothesis.</source>
        <translation>R: আশ্রয়বাক্যের কতটা অনুমানবাক্যে আছে।</translation>
    </message>
    <message>
        <source>S: how alike the two are, whichever comes first.</source>
        <translation>S: ক্রম যা-ই হোক, দুটি কতটা সদৃশ।</translation>
    </message>
    <message>
        <source>is neither a vector file nor an installed model. Check the path, or add the model with subsume-cli models add</source>
        <translation>ভেক্টর ফাইলও নয়, ইনস্টল করা মডেলও নয়। পাথ দেখে নিন, অথবা subsume-cli models add দিয়ে মডেল যোগ করুন</translation>
    </message>
    <message>
        <source>Triples that the two nodes could match, counting half of each relation</source>
        <translation>দুই নোডের যত ত্রয়ী মিলতে পারে; প্রতিটি সম্পর্ক অর্ধেক ধরে</translation>
    </message>
    <message>
        <source>%1 as the root</source>
        <translation>মূল হিসেবে %1</translation>
    </message>
    <message>
        <source>root triple: %1</source>
        <translation>মূলের ত্রয়ী: %1</translation>
    </message>
    <message>
        <source>Not proven: the best map matches between %1 and %2 triples, so the score lies between %3 and %4.</source>
        <translation>প্রমাণিত নয়: সেরা মিলে %1 থেকে %2টি ত্রয়ী মেলে, তাই স্কোর %3 থেকে %4-এর মধ্যে।</translation>
    </message>
    <message>
        <source>1 where the two are the same</source>
        <translation>দুটি একই হলে 1</translation>
    </message>
    <message>
        <source>%1. Its last message was: %2</source>
        <translation>%1। এর শেষ বার্তা ছিল: %2</translation>
    </message>
    <message>
        <source>the parser gave no answer within %1 s</source>
        <translation>%1 সেকেন্ডে পার্সার উত্তর দেয়নি</translation>
    </message>
    <message>
        <source>the parser says: %1</source>
        <translation>পার্সার বলছে: %1</translation>
    </message>
    <message>
        <source>the parser&apos;s graph cannot be read: %1</source>
        <translation>পার্সারের গ্রাফ পড়া যাচ্ছে না: %1</translation>
    </message>
    <message>
        <source>the parser&apos;s graph is empty</source>
        <translation>পার্সারের গ্রাফ ফাঁকা</translation>
    </message>
    <message>
        <source>pair %1: %2 was not parsed: %3</source>
        <translation>জোড়া %1: %2 পার্স হয়নি: %3</translation>
    </message>
    <message>
        <source>a sentence is longer than the parser&apos;s %1 word pieces</source>
        <translation>একটি বাক্য পার্সারের %1টি শব্দখণ্ডের সীমার চেয়ে লম্বা</translation>
    </message>
    <message>
        <source>added a node for “%1”</source>
        <translation>“%1”-এর জন্য একটি নোড যোগ করা হয়েছে</translation>
    </message>
    <message>
        <source>the text is longer than %1 bytes</source>
        <translation>লেখাটি %1 বাইটের চেয়ে বড়</translation>
    </message>
    <message>
        <source>the text has no words</source>
        <translation>লেখায় কোনো শব্দ নেই</translation>
    </message>
    <message>
        <source>this row has too few fields</source>
        <translation>এই সারিতে ঘরের সংখ্যা কম</translation>
    </message>
    <message>
        <source>does not list “%1”</source>
        <translation>“%1” তালিকায় নেই</translation>
    </message>
    <message>
        <source>this file of the parser is missing</source>
        <translation>পার্সারের এই ফাইলটি নেই</translation>
    </message>
    <message>
        <source>this parser is from another version of Subsume. Train it again with scripts/train-parser, or use the built-in one</source>
        <translation>এই পার্সারটি Subsume-এর অন্য সংস্করণের। scripts/train-parser দিয়ে আবার প্রশিক্ষণ দিন, অথবা অন্তর্নির্মিত পার্সারটি ব্যবহার করুন</translation>
    </message>
    <message>
        <source>its output has another size or type</source>
        <translation>এর আউটপুটের আকার বা ধরন ভিন্ন</translation>
    </message>
    <message>
        <source>its id2label has the classes [%1], not entailment, neutral and contradiction. If it is an NLI classifier, give their order as you add it: subsume-cli models add MODEL --class-order A,B,C</source>
        <translation>এর id2label-এর শ্রেণিগুলো [%1]; entailment, neutral ও contradiction নয়। এটি NLI শ্রেণিকারক হলে যোগ করার সময় তাদের ক্রম দিন: subsume-cli models add MODEL --class-order A,B,C</translation>
    </message>
    <message>
        <source>its classes are [%1], which does not fit the order %2</source>
        <translation>এর শ্রেণিগুলো [%1], যা %2 ক্রমের সঙ্গে মেলে না</translation>
    </message>
    <message>
        <source>word vectors from %1</source>
        <translation>%1-এর শব্দ-ভেক্টর</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>পড়া যাচ্ছে না: %1</translation>
    </message>
    <message>
        <source>is damaged or cut short: %1</source>
        <translation>নষ্ট বা অসম্পূর্ণ: %1</translation>
    </message>
    <message>
        <source>names weights outside its folder: %1</source>
        <translation>নিজের ফোল্ডারের বাইরের ওজনের নাম করে: %1</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>পাওয়া যাচ্ছে না</translation>
    </message>
    <message>
        <source>is cut short or changed: it has %1 bytes instead of %2</source>
        <translation>অসম্পূর্ণ বা পরিবর্তিত: %2-এর বদলে %1 বাইট</translation>
    </message>
    <message>
        <source>encoder</source>
        <translation>এনকোডার</translation>
    </message>
    <message>
        <source>classifier</source>
        <translation>শ্রেণিকারক</translation>
    </message>
    <message>
        <source>is not a folder; a model is a folder with config.json, tokenizer.json and model.onnx</source>
        <translation>ফোল্ডার নয়; মডেল হলো config.json, tokenizer.json ও model.onnx-সহ একটি ফোল্ডার</translation>
    </message>
    <message>
        <source>is missing. scripts/export-model makes a complete model folder from a checkpoint</source>
        <translation>পাওয়া যাচ্ছে না। scripts/export-model চেকপয়েন্ট থেকে পূর্ণ মডেল-ফোল্ডার বানায়</translation>
    </message>
    <message>
        <source>it needs the input %1</source>
        <translation>এর %1 ইনপুট লাগে</translation>
    </message>
    <message>
        <source>it gives %1, not %2</source>
        <translation>এটি দেয় %1, %2 নয়</translation>
    </message>
    <message>
        <source>is not the %1 that config.json describes: %2. scripts/export-model makes one from the checkpoint</source>
        <translation>config.json-এ বর্ণিত %1 নয়: %2। scripts/export-model চেকপয়েন্ট থেকে তা বানায়</translation>
    </message>
    <message>
        <source>gives values that are not numbers</source>
        <translation>এমন মান দেয় যা সংখ্যা নয়</translation>
    </message>
    <message>
        <source>results are not being cached (%1). Delete the file or make it writable</source>
        <translation>ফল ক্যাশে রাখা হচ্ছে না (%1)। ফাইলটি মুছুন বা লেখার যোগ্য করুন</translation>
    </message>
    <message>
        <source>ONNX Runtime 1.%1 or later cannot be loaded (%2). scripts/run installs it</source>
        <translation>ONNX Runtime 1.%1 বা পরের সংস্করণ লোড হচ্ছে না (%2)। scripts/run এটি ইনস্টল করে</translation>
    </message>
    <message>
        <source>is damaged, cut short or too new for ONNX Runtime (%1)</source>
        <translation>নষ্ট, অসম্পূর্ণ, অথবা ONNX Runtime-এর পক্ষে বেশি নতুন (%1)</translation>
    </message>
    <message>
        <source>cannot be run: %1</source>
        <translation>চালানো যাচ্ছে না: %1</translation>
    </message>
    <message>
        <source>this build has no ONNX Runtime, which runs the models. Run scripts/run while online, or install it and build again</source>
        <translation>মডেল চালানোর ONNX Runtime এই বিল্ডে নেই। অনলাইনে scripts/run চালান, অথবা এটি ইনস্টল করে আবার বিল্ড করুন</translation>
    </message>
    <message>
        <source>Another classifier for the NLI metric</source>
        <translation>NLI মেট্রিকের আরেকটি শ্রেণিকারক</translation>
    </message>
    <message>
        <source>Encoder for partial entailment in many languages</source>
        <translation>বহু ভাষায় আংশিক অনুসিদ্ধান্তের এনকোডার</translation>
    </message>
    <message>
        <source>Encoder for BertSco, and node vectors for NMover and WWLK</source>
        <translation>BertSco-র এনকোডার, এবং NMover ও WWLK-র নোড-ভেক্টর</translation>
    </message>
    <message>
        <source>Classifier for the NLI metric and the paper&apos;s hybrid</source>
        <translation>NLI মেট্রিক ও প্রবন্ধের সংকরের শ্রেণিকারক</translation>
    </message>
    <message>
        <source>SICK&apos;s 4,927 test pairs with AMR parses: the paper&apos;s table</source>
        <translation>AMR গ্রাফসহ SICK-এর 4,927 পরীক্ষা-জোড়া: প্রবন্ধের সারণি</translation>
    </message>
    <message>
        <source>SICK&apos;s 500 development pairs with AMR parses</source>
        <translation>AMR গ্রাফসহ SICK-এর 500 উন্নয়ন-জোড়া</translation>
    </message>
    <message>
        <source>SICK&apos;s 4,500 training pairs with AMR parses</source>
        <translation>AMR গ্রাফসহ SICK-এর 4,500 প্রশিক্ষণ-জোড়া</translation>
    </message>
    <message>
        <source>PropBank&apos;s frames, which say what each numbered role means</source>
        <translation>PropBank-এর ফ্রেম, যা প্রতিটি সংখ্যাযুক্ত ভূমিকার অর্থ বলে</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>নষ্ট</translation>
    </message>
    <message>
        <source>installed</source>
        <translation>ইনস্টল আছে</translation>
    </message>
    <message>
        <source>not installed</source>
        <translation>ইনস্টল নেই</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>উল্লেখ নেই</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>লেখা যাচ্ছে না: %1</translation>
    </message>
    <message>
        <source>is longer than the %1 bytes expected, so it was not kept</source>
        <translation>প্রত্যাশিত %1 বাইটের চেয়ে বড়, তাই রাখা হয়নি</translation>
    </message>
    <message>
        <source>has more pages than the limit of %1</source>
        <translation>এতে %1-এর সীমার চেয়ে বেশি পৃষ্ঠা আছে</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>%1 MB সীমার চেয়ে বড়</translation>
    </message>
    <message>
        <source>arrived with the wrong checksum, so it was not kept. Try again; if that fails too, the server&apos;s file has changed</source>
        <translation>ভুল চেকসাম নিয়ে এসেছে, তাই রাখা হয়নি। আবার চেষ্টা করুন; তাতেও না হলে সার্ভারের ফাইল বদলে গেছে</translation>
    </message>
    <message>
        <source>the server answered with HTTP status %1</source>
        <translation>সার্ভার HTTP স্ট্যাটাস %1 দিয়েছে</translation>
    </message>
    <message>
        <source>is not an http or https address</source>
        <translation>http বা https ঠিকানা নয়</translation>
    </message>
    <message>
        <source>the download failed: %1. Check the connection and try again</source>
        <translation>ডাউনলোড ব্যর্থ: %1। সংযোগ দেখে আবার চেষ্টা করুন</translation>
    </message>
    <message>
        <source>the hub has no public model of this name (HTTP status %1). Check the spelling, or download it yourself and add its folder</source>
        <translation>হাবে এই নামে উন্মুক্ত মডেল নেই (HTTP স্ট্যাটাস %1)। বানান দেখুন, অথবা নিজে ডাউনলোড করে ফোল্ডারটি যোগ করুন</translation>
    </message>
    <message>
        <source>%1 is not a model name. A name is “model” or “owner/model”, in ASCII letters, digits and single dots or hyphens</source>
        <translation>%1 মডেলের নাম নয়। নাম হয় “model” বা “owner/model”, ASCII অক্ষর, অঙ্ক ও একক বিন্দু বা হাইফেনে লেখা</translation>
    </message>
    <message>
        <source>this model is gated (HTTP status %1): the hub gives it only to those who have logged in and accepted its terms. Do that, download it with “hf download”, and add its folder</source>
        <translation>এই মডেলে প্রবেশ সীমিত (HTTP স্ট্যাটাস %1): যাঁরা লগ ইন করে এর শর্ত মেনেছেন, হাব শুধু তাঁদেরই এটি দেয়। তা করুন, “hf download” দিয়ে এটি নামান, এবং এর ফোল্ডার যোগ করুন</translation>
    </message>
    <message>
        <source>the answer is not that of a model hub. Check HF_ENDPOINT and the proxy</source>
        <translation>উত্তরটি মডেল হাবের নয়। HF_ENDPOINT ও প্রক্সি দেখে নিন</translation>
    </message>
    <message>
        <source>the hub lists no %1 for this model. Convert it with: scripts/export-model %2</source>
        <translation>হাবে এই মডেলের কোনো %1 নেই। রূপান্তর করুন এভাবে: scripts/export-model %2</translation>
    </message>
    <message>
        <source>ONNX file</source>
        <translation>ONNX ফাইল</translation>
    </message>
    <message>
        <source>the model %1 is not installed. Add it under Data &gt; Models and data, or with: subsume-cli models add %1</source>
        <translation>%1 মডেল ইনস্টল নেই। ডেটা &gt; মডেল ও ডেটা থেকে যোগ করুন, অথবা এভাবে: subsume-cli models add %1</translation>
    </message>
    <message>
        <source>describes an encoder, which has no classes to put in order</source>
        <translation>একটি এনকোডারের বর্ণনা দেয়, যার সাজানোর মতো কোনো শ্রেণি নেই</translation>
    </message>
    <message>
        <source>describes a classifier, but an encoder is needed. Choose one such as %1</source>
        <translation>এটি শ্রেণিকারক, কিন্তু এনকোডার দরকার। যেমন %1 বেছে নিন</translation>
    </message>
    <message>
        <source>describes an encoder, but a classifier is needed. Choose one such as %1</source>
        <translation>এটি এনকোডার, কিন্তু শ্রেণিকারক দরকার। যেমন %1 বেছে নিন</translation>
    </message>
    <message>
        <source>cannot be copied: %1</source>
        <translation>কপি করা যাচ্ছে না: %1</translation>
    </message>
    <message>
        <source>nothing named %1 is installed</source>
        <translation>%1 নামে কিছু ইনস্টল নেই</translation>
    </message>
    <message>
        <source>is being written by another download. Wait for that to end, or if there is none, delete %1</source>
        <translation>অন্য একটি ডাউনলোড এটি লিখছে। তা শেষ হওয়া পর্যন্ত অপেক্ষা করুন, অথবা কোনোটি না চললে %1 মুছে দিন</translation>
    </message>
    <message>
        <source>this folder cannot be written to</source>
        <translation>এই ফোল্ডারে লেখা যাচ্ছে না</translation>
    </message>
    <message>
        <source>cannot be replaced</source>
        <translation>বদলানো যাচ্ছে না</translation>
    </message>
    <message>
        <source>cannot be removed</source>
        <translation>সরানো যাচ্ছে না</translation>
    </message>
    <message>
        <source>%1. Add the model again, with subsume-cli models add or under Data &gt; Models and data</source>
        <translation>%1। subsume-cli models add দিয়ে বা ডেটা &gt; মডেল ও ডেটা থেকে মডেলটি আবার যোগ করুন</translation>
    </message>
    <message>
        <source>cannot be opened: %1</source>
        <translation>খোলা যাচ্ছে না: %1</translation>
    </message>
    <message>
        <source>is not a JSON object</source>
        <translation>JSON অবজেক্ট নয়</translation>
    </message>
    <message>
        <source>the piece %1 is not in its vocabulary</source>
        <translation>%1 শব্দাংশটি এর শব্দভান্ডারে নেই</translation>
    </message>
    <message>
        <source>of the kinds of BPE only the byte-level one is supported</source>
        <translation>BPE-র মধ্যে শুধু বাইট-স্তরেরটি সমর্থিত</translation>
    </message>
    <message>
        <source>a SentencePiece vocabulary needs an unknown token and no byte fallback</source>
        <translation>SentencePiece শব্দভান্ডারে অজানা-টোকেন লাগে, এবং byte fallback থাকা চলে না</translation>
    </message>
    <message>
        <source>it describes no WordPiece, byte-level BPE or SentencePiece vocabulary</source>
        <translation>এতে WordPiece, বাইট-স্তরের BPE বা SentencePiece শব্দভান্ডারের বর্ণনা নেই</translation>
    </message>
    <message>
        <source>its table of character replacements is cut short</source>
        <translation>এর অক্ষর-প্রতিস্থাপনের সারণি অসম্পূর্ণ</translation>
    </message>
    <message>
        <source>its step %1 is not supported with these options</source>
        <translation>এই বিকল্পগুলোতে এর %1 ধাপ সমর্থিত নয়</translation>
    </message>
    <message>
        <source>its format has the version %1, and only 1.0 and 2.0 are known</source>
        <translation>এর ফরম্যাটের সংস্করণ %1, আর শুধু 1.0 ও 2.0 জানা আছে</translation>
    </message>
    <message>
        <source>this tokenizer cannot be used: %1. Choose another model</source>
        <translation>এই টোকেনাইজার ব্যবহার করা যাবে না: %1। অন্য মডেল বেছে নিন</translation>
    </message>
    <message>
        <source>added tokens with “single_word” are not supported</source>
        <translation>“single_word”-সহ যোগ করা টোকেন সমর্থিত নয়</translation>
    </message>
    <message>
        <source>%1: macro F %2 on %3 pairs</source>
        <translation>%1: %3 জোড়ায় ম্যাক্রো F %2</translation>
    </message>
    <message>
        <source>Gold ↓ predicted →</source>
        <translation>আদর্শ ↓ পূর্বাভাস →</translation>
    </message>
    <message>
        <source>Cohen&apos;s κ is %1 on the %2 pairs that both labelled; they differ on %3</source>
        <translation>দুজনেই লেবেল দিয়েছেন এমন %2 জোড়ায় কোহেনের κ হলো %1; অমিল %3টিতে</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>অসংজ্ঞায়িত</translation>
    </message>
    <message>
        <source>Cosine baseline</source>
        <translation>কোসাইন ভিত্তিরেখা</translation>
    </message>
    <message>
        <source>Untrained rule</source>
        <translation>প্রশিক্ষণহীন নিয়ম</translation>
    </message>
    <message>
        <source>cross-validation needs at least %1 labelled pairs, with two each of two classes; there are %2</source>
        <translation>ক্রস-যাচাইয়ে অন্তত %1টি লেবেলযুক্ত জোড়া লাগে, দুই শ্রেণির দুটি করে সহ; আছে %2টি</translation>
    </message>
    <message>
        <source>the test set has no labelled pairs</source>
        <translation>পরীক্ষা-সেটে লেবেলযুক্ত জোড়া নেই</translation>
    </message>
    <message>
        <source>the training pairs have graphs, but the test pairs have none</source>
        <translation>প্রশিক্ষণ-জোড়ায় গ্রাফ আছে, কিন্তু পরীক্ষা-জোড়ায় নেই</translation>
    </message>
    <message>
        <source>F × 100 by stratified %1-fold cross-validation</source>
        <translation>স্তরিত %1-ভাগ ক্রস-যাচাইয়ে F × 100</translation>
    </message>
    <message>
        <source>F × 100 on the test set</source>
        <translation>পরীক্ষা-সেটে F × 100</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>শ্রেণি</translation>
    </message>
    <message>
        <source>Absent for lack of %1: %2.</source>
        <translation>%1 নেই বলে অনুপস্থিত: %2।</translation>
    </message>
    <message>
        <source>Cosine of the two sets of content stems</source>
        <translation>অর্থবহ শব্দমূলের দুই সেটের কোসাইন</translation>
    </message>
    <message>
        <source>Shared words</source>
        <translation>অভিন্ন শব্দ</translation>
    </message>
    <message>
        <source>Shared pairs of neighbouring words</source>
        <translation>অভিন্ন পাশাপাশি শব্দজোড়</translation>
    </message>
    <message>
        <source>Longest common subsequence of words</source>
        <translation>শব্দের দীর্ঘতম সাধারণ উপক্রম</translation>
    </message>
    <message>
        <source>Shared pairs of words with one between</source>
        <translation>মাঝে এক শব্দ রেখে অভিন্ন শব্দজোড়</translation>
    </message>
    <message>
        <source>Nearness of the words in WordNet</source>
        <translation>WordNet-এ শব্দগুলোর নৈকট্য</translation>
    </message>
    <message>
        <source>Nearness of the words&apos; vectors</source>
        <translation>শব্দ-ভেক্টরের নৈকট্য</translation>
    </message>
    <message>
        <source>Cosine of the two sets of letter trigrams</source>
        <translation>অক্ষর-ত্রয়ীর দুই সেটের কোসাইন</translation>
    </message>
    <message>
        <source>Only one side is negated</source>
        <translation>শুধু এক পক্ষ নেতিবাচক</translation>
    </message>
    <message>
        <source>How many sides have a number that the other lacks</source>
        <translation>কয়টি পক্ষে এমন সংখ্যা আছে যা অন্যটিতে নেই</translation>
    </message>
    <message>
        <source>Share of content words that the other side has</source>
        <translation>অর্থবহ শব্দের যত ভাগ অন্য পক্ষে আছে</translation>
    </message>
    <message>
        <source>Share of letter trigrams that the other side has</source>
        <translation>অক্ষর-ত্রয়ীর যত ভাগ অন্য পক্ষে আছে</translation>
    </message>
    <message>
        <source>Content words that the other side lacks, as a logarithm</source>
        <translation>অন্য পক্ষে নেই এমন অর্থবহ শব্দ, লগারিদমে</translation>
    </message>
    <message>
        <source>Letters, as a logarithm</source>
        <translation>অক্ষরসংখ্যা, লগারিদমে</translation>
    </message>
    <message>
        <source>Cosine in which similar words count too</source>
        <translation>যে কোসাইনে সদৃশ শব্দও গোনা হয়</translation>
    </message>
    <message>
        <source>Mean of the words&apos; best matches by vector</source>
        <translation>ভেক্টর অনুযায়ী শব্দগুলোর সেরা মিলের গড়</translation>
    </message>
    <message>
        <source>The worst of those matches</source>
        <translation>ওই মিলগুলোর দুর্বলতমটি</translation>
    </message>
    <message>
        <source>Cosine of the two sentence vectors</source>
        <translation>দুই বাক্য-ভেক্টরের কোসাইন</translation>
    </message>
    <message>
        <source>Mean of the word pieces&apos; best matches in context</source>
        <translation>প্রসঙ্গসহ শব্দাংশগুলোর সেরা মিলের গড়</translation>
    </message>
    <message>
        <source>Cover finds a contradiction</source>
        <translation>Cover বিরোধ খুঁজে পায়</translation>
    </message>
    <message>
        <source>Cover&apos;s score</source>
        <translation>Cover-এর স্কোর</translation>
    </message>
    <message>
        <source>Share of triples that the other graph has</source>
        <translation>ত্রয়ীর যত ভাগ অন্য গ্রাফে আছে</translation>
    </message>
    <message>
        <source>both graphs</source>
        <translation>দুটি গ্রাফই</translation>
    </message>
    <message>
        <source>vectors for these words</source>
        <translation>এই শব্দগুলোর ভেক্টর</translation>
    </message>
    <message>
        <source>a wordnet with these words</source>
        <translation>এই শব্দগুলোসহ একটি ওয়ার্ডনেট</translation>
    </message>
    <message>
        <source>two sentences</source>
        <translation>দুটি বাক্য</translation>
    </message>
    <message>
        <source>Cosine alone</source>
        <translation>শুধু কোসাইন</translation>
    </message>
    <message>
        <source>+ lexical</source>
        <translation>+ শাব্দিক</translation>
    </message>
    <message>
        <source>+ WordNet</source>
        <translation>+ WordNet</translation>
    </message>
    <message>
        <source>+ vectors</source>
        <translation>+ ভেক্টর</translation>
    </message>
    <message>
        <source>+ the rest</source>
        <translation>+ বাকিগুলো</translation>
    </message>
    <message>
        <source>training failed: %1</source>
        <translation>প্রশিক্ষণ ব্যর্থ: %1</translation>
    </message>
    <message>
        <source>pair %1: %2 in the column %3 is none of PTE-I to PTE-IV, and is left out</source>
        <translation>জোড়া %1: %3 কলামের %2 PTE-I থেকে PTE-IV-এর কোনোটি নয়, তাই বাদ</translation>
    </message>
    <message>
        <source>classes come from entailment in both directions; PTE-III stands for III and IV</source>
        <translation>শ্রেণি এসেছে দুই দিকের অনুসিদ্ধান্ত থেকে; PTE-III মানে III ও IV</translation>
    </message>
    <message>
        <source>the label 1 is read as a paraphrase, PTE-I; PTE-III stands for all the rest</source>
        <translation>লেবেল 1-কে সমার্থক বাক্য, PTE-I, ধরা হয়েছে; PTE-III মানে বাকি সব</translation>
    </message>
    <message>
        <source>has no labels called %1; it has: %2</source>
        <translation>%1 নামে লেবেল নেই; আছে: %2</translation>
    </message>
    <message>
        <source>all who agree</source>
        <translation>যেখানে সবাই একমত</translation>
    </message>
    <message>
        <source>pairs on which the labels differ are left out</source>
        <translation>যে জোড়ায় লেবেল মেলে না তা বাদ</translation>
    </message>
    <message>
        <source>this is not a partial entailment model, or it is damaged</source>
        <translation>এটি আংশিক অনুসিদ্ধান্তের মডেল নয়, অথবা নষ্ট</translation>
    </message>
    <message>
        <source>has no column of posts, such as “text”; its columns are: %1</source>
        <translation>“text”-এর মতো পোস্টের কলাম নেই; কলামগুলো হলো: %1</translation>
    </message>
    <message>
        <source>has no column “topic”, so all posts count as one topic</source>
        <translation>“topic” কলাম নেই, তাই সব পোস্ট একই বিষয়ের ধরা হলো</translation>
    </message>
    <message>
        <source>would give more than %1 pairs. Ask for a higher cosine</source>
        <translation>%1-এর বেশি জোড়া হবে। কোসাইনের সীমা বাড়ান</translation>
    </message>
    <message>
        <source>posts: %1; retweets: %2; too short: %3; repeats: %4; pairs kept: %5</source>
        <translation>পোস্ট: %1; রিটুইট: %2; খুব ছোট: %3; পুনরাবৃত্তি: %4; রাখা জোড়া: %5</translation>
    </message>
    <message>
        <source>the premise holds all of the hypothesis, and more</source>
        <translation>আশ্রয়বাক্যে অনুমানবাক্যের সবটা আছে, সঙ্গে আরও কিছু</translation>
    </message>
    <message>
        <source>the hypothesis holds all of the premise, and more</source>
        <translation>অনুমানবাক্যে আশ্রয়বাক্যের সবটা আছে, সঙ্গে আরও কিছু</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>র‍্যান্ডম ফরেস্ট</translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation>সিদ্ধান্ত-বৃক্ষ</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>লজিস্টিক রিগ্রেশন</translation>
    </message>
    <message>
        <source>SVM (SMO)</source>
        <translation>SVM (SMO)</translation>
    </message>
    <message>
        <source>training needs labelled pairs of at least two classes</source>
        <translation>প্রশিক্ষণে অন্তত দুই শ্রেণির লেবেলযুক্ত জোড়া লাগে</translation>
    </message>
    <message>
        <source>the labelled pairs have none of these features</source>
        <translation>লেবেলযুক্ত জোড়াগুলোর এসব বৈশিষ্ট্যের একটিও নেই</translation>
    </message>
    <message>
        <source>the model was trained with the feature %1, which needs %2</source>
        <translation>মডেলটি %1 বৈশিষ্ট্য নিয়ে প্রশিক্ষিত, যার জন্য লাগে %2</translation>
    </message>
    <message>
        <source>the model was trained with “%1”, but is given “%2”</source>
        <translation>মডেলটি “%1” দিয়ে প্রশিক্ষিত, কিন্তু পাচ্ছে “%2”</translation>
    </message>
    <message>
        <source>this is not a Subsume project, or it is damaged</source>
        <translation>এটি Subsume প্রকল্প নয়, অথবা নষ্ট</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>ডিস্ক ভরে গেছে</translation>
    </message>
    <message>
        <source>the project is damaged: %1</source>
        <translation>প্রকল্পটি নষ্ট: %1</translation>
    </message>
    <message>
        <source>the project cannot be read or written: %1</source>
        <translation>প্রকল্পটি পড়া বা লেখা যাচ্ছে না: %1</translation>
    </message>
    <message>
        <source>the project was saved by a newer version of Subsume (format %1; this version reads up to %2)</source>
        <translation>প্রকল্পটি Subsume-এর নতুনতর সংস্করণে সংরক্ষিত (ফরম্যাট %1; এই সংস্করণ %2 পর্যন্ত পড়ে)</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>এমন কোনো ফাইল নেই</translation>
    </message>
    <message>
        <source>another program has replaced the project&apos;s file</source>
        <translation>অন্য একটি প্রোগ্রাম প্রকল্পের ফাইলটি বদলে দিয়েছে</translation>
    </message>
    <message>
        <source>the project&apos;s file has been deleted or moved</source>
        <translation>প্রকল্পের ফাইলটি মুছে ফেলা বা সরানো হয়েছে</translation>
    </message>
    <message>
        <source>the project is open in another window</source>
        <translation>প্রকল্পটি অন্য উইন্ডোতে খোলা আছে</translation>
    </message>
    <message>
        <source>the project is open on the computer %1. Close it there. If it is closed already, wait %2 minutes or delete %3</source>
        <translation>প্রকল্পটি %1 কম্পিউটারে খোলা আছে। সেখানে এটি বন্ধ করুন। আগেই বন্ধ থাকলে %2 মিনিট অপেক্ষা করুন, অথবা %3 মুছে দিন</translation>
    </message>
    <message>
        <source>this file is read-only</source>
        <translation>এই ফাইলটি শুধু পড়া যায়</translation>
    </message>
    <message>
        <source>nothing can be written in this folder; it may be read-only, missing or full</source>
        <translation>এই ফোল্ডারে কিছু লেখা যাচ্ছে না; এটি হয়তো শুধু পড়ার, অনুপস্থিত বা পূর্ণ</translation>
    </message>
    <message>
        <source>its table “%1” is incomplete or does not fit the rest</source>
        <translation>এর “%1” সারণি অসম্পূর্ণ, অথবা বাকিটার সঙ্গে মেলে না</translation>
    </message>
    <message>
        <source>this line is longer than the limit of %1 MB</source>
        <translation>এই লাইন %1 MB সীমার চেয়ে বড়</translation>
    </message>
    <message>
        <source>is a folder, not a file</source>
        <translation>এটি ফোল্ডার, ফাইল নয়</translation>
    </message>
    <message>
        <source>the compressed data is damaged or cut short</source>
        <translation>সংকুচিত ডেটা নষ্ট বা অসম্পূর্ণ</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 GB</source>
        <translation>%1 GB সীমার চেয়ে বড়</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of %1 GB, or is cut short</source>
        <translation>খুললে %1 GB সীমার চেয়ে বড় হয়, অথবা অসম্পূর্ণ</translation>
    </message>
    <message>
        <source>this is not UTF-8 text; save the file as UTF-8 text, such as “CSV UTF-8”</source>
        <translation>এটি UTF-8 লেখা নয়; ফাইলটি UTF-8 হিসেবে সংরক্ষণ করুন, যেমন “CSV UTF-8”</translation>
    </message>
    <message>
        <source>is also an input, which would be lost. Choose another name for the output</source>
        <translation>এটি একটি ইনপুটও, যা হারিয়ে যেত। আউটপুটের জন্য অন্য নাম বেছে নিন</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>সতর্কতা: %1</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>টীকা: %1</translation>
    </message>
    <message>
        <source>more problems of the same kind: %1</source>
        <translation>একই ধরনের আরও সমস্যা: %1</translation>
    </message>
    <message>
        <source>the column %1 takes one of: %2</source>
        <translation>%1 কলামে এগুলির একটি থাকতে হবে: %2</translation>
    </message>
    <message>
        <source>this row leaves empty a cell that it needs</source>
        <translation>এই সারিতে একটি দরকারি ঘর ফাঁকা</translation>
    </message>
    <message>
        <source>Assumed: %1</source>
        <translation>ধরে নেওয়া হয়েছে: %1</translation>
    </message>
    <message>
        <source>your own rows of English: %1</source>
        <translation>আপনার নিজের ইংরেজির সারি: %1</translation>
    </message>
    <message>
        <source>this pair counts too many sets to be written as one problem</source>
        <translation>এই জোড়ায় এত বেশি সেট গোনা হয় যে একটি সমস্যা হিসেবে লেখা যায় না</translation>
    </message>
    <message>
        <source>%1, in another order of scopes (%2)</source>
        <translation>%1, পরিধির অন্য ক্রমে (%2)</translation>
    </message>
    <message>
        <source>“X is a Y” makes the noun Y describe X.</source>
        <translation>“X is a Y”-তে Y বিশেষ্যটি X-কে বর্ণনা করে।</translation>
    </message>
    <message>
        <source>A group or a portion of something is what it consists of.</source>
        <translation>কোনো দল বা অংশ যা দিয়ে গঠিত, সেটি তা-ই।</translation>
    </message>
    <message>
        <source>A compound is looked up as one word.</source>
        <translation>যৌগিক শব্দকে একটি শব্দ হিসেবে খোঁজা হয়।</translation>
    </message>
    <message>
        <source>Verbs such as “use” and “be made of” stand for a role, and need no support of their own.</source>
        <translation>“use” ও “be made of”-এর মতো ক্রিয়া একটি ভূমিকা বোঝায়, তাদের আলাদা সমর্থন লাগে না।</translation>
    </message>
    <message>
        <source>Relations such as “inside” and “above” form chains, and a town lies in its country.</source>
        <translation>“inside” ও “above”-এর মতো সম্পর্ক শৃঙ্খল গড়ে, আর শহর তার দেশের মধ্যে থাকে।</translation>
    </message>
    <message>
        <source>Descriptions, clefts, factives and changes of state take something for granted, even when denied.</source>
        <translation>নির্দিষ্ট বর্ণনা, বিভক্ত বাক্য, তথ্যবাচক ক্রিয়া ও অবস্থার বদল কিছু ধরেই নেয়, নঞর্থক হলেও।</translation>
    </message>
    <message>
        <source>Tense and aspect</source>
        <translation>কাল ও প্রকার</translation>
    </message>
    <message>
        <source>Past, present and future differ, and what was under way may never have been finished.</source>
        <translation>অতীত, বর্তমান ও ভবিষ্যৎ আলাদা, আর যা চলছিল তা শেষ না-ও হয়ে থাকতে পারে।</translation>
    </message>
    <message>
        <source>Ellipsis</source>
        <translation>উহ্য অংশ</translation>
    </message>
    <message>
        <source>What a clause leaves out is taken from the one before it.</source>
        <translation>কোনো বাক্যাংশে যা উহ্য থাকে, তা আগেরটি থেকে নেওয়া হয়।</translation>
    </message>
    <message>
        <source>The sentence supplies what AMR drops: syntax, articles, tense, prepositions and the place of “not”.</source>
        <translation>AMR যা বাদ দেয় তা বাক্য থেকে আসে: বাক্যগঠন, নির্দেশক, কাল, পূর্বসর্গ ও “not”-এর স্থান।</translation>
    </message>
    <message>
        <source>Same scene</source>
        <translation>একই দৃশ্য</translation>
    </message>
    <message>
        <source>Both texts describe one scene, so like things in them are one thing.</source>
        <translation>দুটি লেখাই একটি দৃশ্যের বর্ণনা, তাই তাদের একরকম জিনিসগুলি একই জিনিস।</translation>
    </message>
    <message>
        <source>Same description</source>
        <translation>একই বর্ণনা</translation>
    </message>
    <message>
        <source>A description with “the” picks out one thing in both texts.</source>
        <translation>“the”-যুক্ত বর্ণনা দুটি লেখায় একই জিনিস বোঝায়।</translation>
    </message>
    <message>
        <source>Same occasion</source>
        <translation>একই উপলক্ষ</translation>
    </message>
    <message>
        <source>The texts tell of one occasion: one day, one match, one arrival.</source>
        <translation>লেখা দুটি একই উপলক্ষের কথা বলে: একই দিন, একই খেলা, একই আগমন।</translation>
    </message>
    <message>
        <source>Alternatives</source>
        <translation>বিকল্প</translation>
    </message>
    <message>
        <source>One thing has one colour, one species and one place.</source>
        <translation>একটি জিনিসের একটিই রং, একটিই প্রজাতি ও একটিই স্থান।</translation>
    </message>
    <message>
        <source>Pronouns</source>
        <translation>সর্বনাম</translation>
    </message>
    <message>
        <source>A pronoun means the most prominent thing that agrees with it.</source>
        <translation>সর্বনাম তার সঙ্গে মেলে এমন সবচেয়ে মুখ্য জিনিসটিকে বোঝায়।</translation>
    </message>
    <message>
        <source>Short names</source>
        <translation>সংক্ষিপ্ত নাম</translation>
    </message>
    <message>
        <source>A person&apos;s first or last name stands for the whole name.</source>
        <translation>কারও নাম বা পদবি তার পুরো নামকে বোঝায়।</translation>
    </message>
    <message>
        <source>Kinds of names</source>
        <translation>নামের ধরন</translation>
    </message>
    <message>
        <source>A name belongs to what such names usually do: a person, a town, a firm.</source>
        <translation>এমন নাম সাধারণত যার হয়, নামটি তারই: ব্যক্তি, শহর বা প্রতিষ্ঠান।</translation>
    </message>
    <message>
        <source>Distinct names</source>
        <translation>ভিন্ন নাম</translation>
    </message>
    <message>
        <source>Different names belong to different things.</source>
        <translation>ভিন্ন নাম ভিন্ন জিনিসের।</translation>
    </message>
    <message>
        <source>Existence</source>
        <translation>অস্তিত্ব</translation>
    </message>
    <message>
        <source>What is spoken of with “every”, “most” or “the” exists.</source>
        <translation>“every”, “most” বা “the” দিয়ে যার কথা বলা হয়, তার অস্তিত্ব আছে।</translation>
    </message>
    <message>
        <source>Uniqueness</source>
        <translation>অনন্যতা</translation>
    </message>
    <message>
        <source>“The three dogs” are all the dogs there are, and a cleft names the only one.</source>
        <translation>“The three dogs” মানে আর কোনো কুকুর নেই, আর বিভক্ত বাক্য একমাত্র জনের নাম করে।</translation>
    </message>
    <message>
        <source>Exact amounts</source>
        <translation>সঠিক পরিমাণ</translation>
    </message>
    <message>
        <source>A number, or “as tall as”, means just so much and no more.</source>
        <translation>সংখ্যা বা “as tall as” ঠিক ততটাই বোঝায়, তার বেশি নয়।</translation>
    </message>
    <message>
        <source>Generics</source>
        <translation>জাতিবাচক উক্তি</translation>
    </message>
    <message>
        <source>A bare plural in a general statement speaks of the whole kind.</source>
        <translation>সাধারণ উক্তিতে নির্দেশকহীন বহুবচন পুরো জাতিকে বোঝায়।</translation>
    </message>
    <message>
        <source>Ongoing</source>
        <translation>চলমান</translation>
    </message>
    <message>
        <source>What is being done in the present counts as done.</source>
        <translation>বর্তমানে যা করা হচ্ছে, তা করা হয় বলে গণ্য।</translation>
    </message>
    <message>
        <source>Two ways to mark a role say the same where nothing tells them apart.</source>
        <translation>ভূমিকা বোঝানোর দুটি উপায়ে তফাত করার কিছু না থাকলে তারা একই কথা বলে।</translation>
    </message>
    <message>
        <source>A park or a street is out of doors, and a kitchen or a shop indoors.</source>
        <translation>পার্ক বা রাস্তা ঘরের বাইরে, আর রান্নাঘর বা দোকান ভিতরে।</translation>
    </message>
    <message>
        <source>Some</source>
        <translation>কয়েকটি</translation>
    </message>
    <message>
        <source>Where a quantifier leaves the number open, “some” with a plural may be just one.</source>
        <translation>পরিমাণক সংখ্যাটি অনির্দিষ্ট রাখলে বহুবচনের “some” মাত্র একটিও হতে পারে।</translation>
    </message>
    <message>
        <source>Rarer senses</source>
        <translation>বিরল অর্থ</translation>
    </message>
    <message>
        <source>The noun of a thing has the less common sense that the other text calls for.</source>
        <translation>বস্তুবাচক বিশেষ্যটি অন্য লেখার চাওয়া কম প্রচলিত অর্থে ব্যবহৃত।</translation>
    </message>
    <message>
        <source>Near synonyms</source>
        <translation>প্রায় সমার্থক শব্দ</translation>
    </message>
    <message>
        <source>Two words that differ only by a shade are used for the same thing.</source>
        <translation>সামান্য তফাতের দুটি শব্দ একই জিনিস বোঝাতে ব্যবহৃত।</translation>
    </message>
    <message>
        <source>something</source>
        <translation>কিছু</translation>
    </message>
    <message>
        <source>%1 is the subject of %2</source>
        <translation>%1 হল %2-এর কর্তা</translation>
    </message>
    <message>
        <source>%2 describes %1</source>
        <translation>%2 বর্ণনা করে %1-কে</translation>
    </message>
    <message>
        <source>%1 is the object of %2</source>
        <translation>%1 হল %2-এর কর্ম</translation>
    </message>
    <message>
        <source>%1 has %2</source>
        <translation>%1-এর %2 আছে</translation>
    </message>
    <message>
        <source>%1 is the %2 of %3</source>
        <translation>%1 হল %3-এর %2</translation>
    </message>
    <message>
        <source>%1 is later than %2</source>
        <translation>%1 ঘটে %2-এর পরে</translation>
    </message>
    <message>
        <source>%1 is above %2 in %3</source>
        <translation>%3-এ %1 আছে %2-এর উপরে</translation>
    </message>
    <message>
        <source>%1 is not below %2 in %3</source>
        <translation>%3-এ %1 নেই %2-এর নিচে</translation>
    </message>
    <message>
        <source>the %1 of %2 is above %3</source>
        <translation>%2-এর %1 হল %3-এর বেশি</translation>
    </message>
    <message>
        <source>the %1 of %2 is at least %3</source>
        <translation>%2-এর %1 অন্তত %3</translation>
    </message>
    <message>
        <source>the %1 of %2 is below %3</source>
        <translation>%2-এর %1 হল %3-এর কম</translation>
    </message>
    <message>
        <source>the %1 of %2 is at most %3</source>
        <translation>%2-এর %1 বড়জোর %3</translation>
    </message>
    <message>
        <source>%1 has %2 only as something possible or required</source>
        <translation>%1-এ %2 আছে কেবল সম্ভব বা আবশ্যক হিসেবে</translation>
    </message>
    <message>
        <source>%1 has %2 only in a conditional or a general statement</source>
        <translation>%1-এ %2 আছে কেবল শর্তে বা সাধারণ উক্তিতে</translation>
    </message>
    <message>
        <source>%1 gives %2</source>
        <translation>%1 থেকে %2 পাওয়া যায়</translation>
    </message>
    <message>
        <source>%1 is taken to give %2</source>
        <translation>ধরা হয়েছে যে %1 থেকে %2 পাওয়া যায়</translation>
    </message>
    <message>
        <source>%1 is at another time than %2, or still unfinished</source>
        <translation>%1-এর সময় %2-এর থেকে আলাদা, অথবা তা এখনও অসমাপ্ত</translation>
    </message>
    <message>
        <source>%1 is measured against other things than %2</source>
        <translation>%1-এর তুলনার মান %2-এর থেকে আলাদা</translation>
    </message>
    <message>
        <source>%1 does not give %2</source>
        <translation>%1 থেকে %2 পাওয়া যায় না</translation>
    </message>
    <message>
        <source>each part is there, but the quantifiers, negations or links between them do not allow the step</source>
        <translation>প্রতিটি অংশই আছে, কিন্তু পরিমাণক, নঞর্থকতা বা তাদের সংযোগ এই সিদ্ধান্তে আসতে দেয় না</translation>
    </message>
    <message>
        <source>%1 only narrows what is denied or supposed</source>
        <translation>যা অস্বীকার বা কল্পনা করা হয়েছে, %1 তাকে শুধু সংকীর্ণ করে</translation>
    </message>
    <message>
        <source>%1 is accounted for by the proof</source>
        <translation>%1 প্রমাণ থেকে পাওয়া যায়</translation>
    </message>
    <message>
        <source>%1 denies what the other side asserts of %2</source>
        <translation>অন্য পক্ষ %2 সম্পর্কে যা বলে, %1 তা অস্বীকার করে</translation>
    </message>
    <message>
        <source>%1 has %2 in what it denies, and the other side does not</source>
        <translation>%1 যা অস্বীকার করে তার মধ্যে %2 আছে, অন্য পক্ষে নেই</translation>
    </message>
    <message>
        <source>The verdict is another if the quantifiers or the negation take scope in another order.</source>
        <translation>পরিমাণক বা নঞর্থকের পরিধি অন্য ক্রমে হলে রায় বদলে যায়।</translation>
    </message>
    <message>
        <source>A construction was not understood, so only the same words could support it.</source>
        <translation>একটি গঠন বোঝা যায়নি, তাই কেবল একই শব্দগুলিই তাকে সমর্থন করতে পারত।</translation>
    </message>
    <message>
        <source>A negation has no node in its graph, and was taken to deny its neighbour.</source>
        <translation>গ্রাফে একটি নঞর্থকের নোড নেই; ধরা হয়েছে যে তা পাশের শব্দকে অস্বীকার করে।</translation>
    </message>
    <message>
        <source>As it was read, one of the texts contradicts itself.</source>
        <translation>যেভাবে পড়া হয়েছে, তাতে একটি লেখা স্ববিরোধী।</translation>
    </message>
    <message>
        <source>There is no proof, but no small counter-example was found either.</source>
        <translation>কোনো প্রমাণ নেই, তবে ছোট কোনো বিপরীত উদাহরণও মেলেনি।</translation>
    </message>
    <message>
        <source>The search ran out of steps, so a proof may exist.</source>
        <translation>খোঁজার ধাপ ফুরিয়ে গেছে, তাই প্রমাণ থাকতেও পারে।</translation>
    </message>
    <message>
        <source>The graph has no node for %1, which was taken to describe its neighbour.</source>
        <translation>গ্রাফে %1-এর নোড নেই; ধরা হয়েছে যে তা পাশের শব্দকে বর্ণনা করে।</translation>
    </message>
    <message>
        <source>proved</source>
        <translation>প্রমাণিত</translation>
    </message>
    <message>
        <source>assumed</source>
        <translation>অনুমানসাপেক্ষ</translation>
    </message>
    <message>
        <source>with a counter-example</source>
        <translation>বিপরীত উদাহরণসহ</translation>
    </message>
    <message>
        <source>undecided</source>
        <translation>অমীমাংসিত</translation>
    </message>
    <message>
        <source>Both are about the same %1.</source>
        <translation>দুটিই একই %1 সম্পর্কে।</translation>
    </message>
    <message>
        <source>the same without the limit to %1</source>
        <translation>একই কথা, %1-এর সীমা ছাড়া</translation>
    </message>
    <message>
        <source>the denial of %1</source>
        <translation>%1-এর অস্বীকৃতি</translation>
    </message>
    <message>
        <source>%1 as a fact</source>
        <translation>সত্য ঘটনা হিসেবে %1</translation>
    </message>
    <message>
        <source>%1 at the time that is meant</source>
        <translation>উদ্দিষ্ট সময়ে %1</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%2-এর বদলে %1</translation>
    </message>
    <message>
        <source>Indoors and outdoors</source>
        <translation>ভিতরে ও বাইরে</translation>
    </message>
    <message>
        <source>past</source>
        <translation>অতীত</translation>
    </message>
    <message>
        <source>present</source>
        <translation>বর্তমান</translation>
    </message>
    <message>
        <source>future</source>
        <translation>ভবিষ্যৎ</translation>
    </message>
    <message>
        <source>&amp;Word</source>
        <translation>শব্দ</translation>
    </message>
    <message>
        <source>A node needs a word.</source>
        <translation>নোডের একটি শব্দ লাগবে।</translation>
    </message>
    <message>
        <source>noun</source>
        <translation>বিশেষ্য</translation>
    </message>
    <message>
        <source>verb</source>
        <translation>ক্রিয়া</translation>
    </message>
    <message>
        <source>adjective</source>
        <translation>বিশেষণ</translation>
    </message>
    <message>
        <source>adverb</source>
        <translation>ক্রিয়াবিশেষণ</translation>
    </message>
    <message>
        <source>Any of its usual senses</source>
        <translation>প্রচলিত যেকোনো অর্থ</translation>
    </message>
    <message>
        <source>Word and sense</source>
        <translation>শব্দ ও অর্থ</translation>
    </message>
    <message>
        <source>&amp;Sense</source>
        <translation>অর্থ</translation>
    </message>
    <message>
        <source>Add a node</source>
        <translation>নোড যোগ করুন</translation>
    </message>
    <message>
        <source>It &amp;answers</source>
        <translation>যে প্রশ্নের উত্তর</translation>
    </message>
    <message>
        <source>It will hang from “%1”.</source>
        <translation>এটি “%1”-এর নিচে থাকবে।</translation>
    </message>
    <message>
        <source>The node&apos;s words</source>
        <translation>নোডের শব্দগুলি</translation>
    </message>
    <message>
        <source>It stands &amp;for</source>
        <translation>এটি যা বোঝায়</translation>
    </message>
    <message>
        <source>Your graph; typing leaves it alone</source>
        <translation>আপনার গ্রাফ; টাইপ করলে বদলায় না</translation>
    </message>
    <message>
        <source>%1 as the %2 of %3</source>
        <translation>%3-এর %2 হিসেবে %1</translation>
    </message>
    <message>
        <source>Click to change it, or drag it onto the node that it should hang from.</source>
        <translation>বদলাতে ক্লিক করুন, অথবা যে নোডের নিচে থাকা উচিত তার উপর টেনে আনুন।</translation>
    </message>
    <message>
        <source>Allow again</source>
        <translation>আবার মেনে নিন</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>নাকচ করুন</translation>
    </message>
    <message>
        <source>Refused: %1</source>
        <translation>নাকচ: %1</translation>
    </message>
    <message>
        <source>Choose a reading</source>
        <translation>একটি পাঠ বেছে নিন</translation>
    </message>
    <message>
        <source>In the reading that you chose</source>
        <translation>আপনার বেছে নেওয়া পাঠে</translation>
    </message>
    <message>
        <source>? Not shown to follow</source>
        <translation>? অনুসরণ করে কি না দেখানো যায়নি</translation>
    </message>
    <message>
        <source>on one reading</source>
        <translation>একটি পাঠে</translation>
    </message>
    <message>
        <source>predicted</source>
        <translation>পূর্বাভাস</translation>
    </message>
    <message>
        <source>✓ Follows</source>
        <translation>✓ অনুসরণ করে</translation>
    </message>
    <message>
        <source>⊥ Contradicts</source>
        <translation>⊥ বিরোধী</translation>
    </message>
    <message>
        <source>✗ Does not follow</source>
        <translation>✗ অনুসরণ করে না</translation>
    </message>
    <message>
        <source>Write a figure (.svg, .pdf, .png or, of a pair, .tex) or the report, with no display, and exit.</source>
        <translation>ডিসপ্লে ছাড়াই চিত্র (.svg, .pdf, .png, অথবা জোড়ার জন্য .tex) বা প্রতিবেদন লিখে প্রস্থান করুন।</translation>
    </message>
    <message>
        <source>Refuse assumption</source>
        <translation>ধরে নেওয়া নাকচ</translation>
    </message>
    <message>
        <source>Allow assumption</source>
        <translation>ধরে নেওয়া মেনে নিন</translation>
    </message>
    <message>
        <source>&lt;p&gt;A premise entails a hypothesis if the hypothesis must be true whenever the premise is. The verdict comes first, then its reasons; point at a reason to light its words.&lt;/p&gt;&lt;ul&gt;&lt;li&gt;&lt;b&gt;The same colour and number&lt;/b&gt; mark partners, in the graphs and the sentences.&lt;/li&gt;&lt;li&gt;&lt;b&gt;A dashed red outline&lt;/b&gt; marks what nothing supports (✗) or the other side opposes (⊥).&lt;/li&gt;&lt;li&gt;&lt;b&gt;Grey&lt;/b&gt; parts are unused, and cost nothing. &lt;b&gt;+3&lt;/b&gt; opens three folded nodes.&lt;/li&gt;&lt;li&gt;&lt;b&gt;¬&lt;/b&gt; on a node is negation, and Cover shades its scope.&lt;/li&gt;&lt;li&gt;&lt;b&gt;↓&lt;/b&gt; marks where general and specific trade places, as after “no” or “every”.&lt;/li&gt;&lt;li&gt;&lt;b&gt;≡ ⊑ ⊒&lt;/b&gt; on a dotted line say that the premise&apos;s word is the same as the hypothesis&apos;s, more specific, or more general.&lt;/li&gt;&lt;/ul&gt;&lt;p&gt;Click a node or role to change it, or drag it onto the node that it should hang from. Every edit can be undone. In Evaluate, click a number to list its pairs; right-click a plot or table to export it.&lt;/p&gt;</source>
        <translation>&lt;p&gt;আশ্রয়বাক্য সত্য হলেই যদি অনুমানবাক্য সত্য হতে বাধ্য হয়, তবে সেটি অনুসিদ্ধান্ত। আগে রায়, তারপর তার কারণ; কোনো কারণের উপর পয়েন্টার রাখলে তার শব্দগুলি জ্বলে ওঠে।&lt;/p&gt;&lt;ul&gt;&lt;li&gt;&lt;b&gt;একই রং ও সংখ্যা&lt;/b&gt; গ্রাফে ও বাক্যে সঙ্গীদের চিহ্নিত করে।&lt;/li&gt;&lt;li&gt;&lt;b&gt;ভাঙা লাল রেখা&lt;/b&gt; দেখায় কোনটির সমর্থন নেই (✗) বা অন্য পক্ষ কোনটির বিরোধী (⊥)।&lt;/li&gt;&lt;li&gt;&lt;b&gt;ধূসর&lt;/b&gt; অংশ অব্যবহৃত, তাতে কিছু কমে না। &lt;b&gt;+3&lt;/b&gt; গোটানো তিনটি নোড খোলে।&lt;/li&gt;&lt;li&gt;নোডে &lt;b&gt;¬&lt;/b&gt; মানে নঞর্থকতা; Cover তার আওতায় ছায়া দেয়।&lt;/li&gt;&lt;li&gt;&lt;b&gt;↓&lt;/b&gt; দেখায় কোথায় সাধারণ ও বিশেষ জায়গা বদলায়, যেমন “no” বা “every”-র পরে।&lt;/li&gt;&lt;li&gt;বিন্দুরেখায় &lt;b&gt;≡ ⊑ ⊒&lt;/b&gt; বলে আশ্রয়বাক্যের শব্দ অনুমানবাক্যের শব্দের সমান, বেশি বিশেষ, না বেশি সাধারণ।&lt;/li&gt;&lt;/ul&gt;&lt;p&gt;নোড বা ভূমিকা বদলাতে ক্লিক করুন, অথবা যে নোডের নিচে থাকা উচিত তার উপর টেনে আনুন। সব সম্পাদনা ফেরানো যায়। মূল্যায়নে কোনো সংখ্যায় ক্লিক করলে তার জোড়াগুলি দেখা যায়; লেখচিত্র বা সারণি রপ্তানি করতে ডান-ক্লিক করুন।&lt;/p&gt;</translation>
    </message>
    <message>
        <source>&amp;Figure of this pair…</source>
        <translation>এই জোড়ার চিত্র…</translation>
    </message>
    <message>
        <source>plural</source>
        <translation>বহুবচন</translation>
    </message>
    <message>
        <source>said of</source>
        <translation>যার সম্পর্কে</translation>
    </message>
    <message>
        <source>Reading: %1</source>
        <translation>পাঠ: %1</translation>
    </message>
    <message>
        <source>Unsure: %1</source>
        <translation>অনিশ্চিত: %1</translation>
    </message>
    <message>
        <source>doer</source>
        <translation>কর্তা</translation>
    </message>
    <message>
        <source>Who does it?</source>
        <translation>কে করে?</translation>
    </message>
    <message>
        <source>theme</source>
        <translation>বিষয়ী</translation>
    </message>
    <message>
        <source>Whom or what does it concern?</source>
        <translation>কাকে বা কীসের উপর?</translation>
    </message>
    <message>
        <source>other party</source>
        <translation>অন্য পক্ষ</translation>
    </message>
    <message>
        <source>Who or what else takes part?</source>
        <translation>আর কে বা কী অংশ নেয়?</translation>
    </message>
    <message>
        <source>quality</source>
        <translation>গুণ</translation>
    </message>
    <message>
        <source>What is it like?</source>
        <translation>কেমন?</translation>
    </message>
    <message>
        <source>owner</source>
        <translation>মালিক</translation>
    </message>
    <message>
        <source>Whose is it?</source>
        <translation>কার?</translation>
    </message>
    <message>
        <source>part</source>
        <translation>অংশ</translation>
    </message>
    <message>
        <source>What part does it have?</source>
        <translation>এর কোন অংশ আছে?</translation>
    </message>
    <message>
        <source>amount</source>
        <translation>পরিমাণ</translation>
    </message>
    <message>
        <source>How many, or how much?</source>
        <translation>কতগুলি, বা কতটা?</translation>
    </message>
    <message>
        <source>place</source>
        <translation>স্থান</translation>
    </message>
    <message>
        <source>Where?</source>
        <translation>কোথায়?</translation>
    </message>
    <message>
        <source>origin</source>
        <translation>উৎস</translation>
    </message>
    <message>
        <source>From where?</source>
        <translation>কোথা থেকে?</translation>
    </message>
    <message>
        <source>goal</source>
        <translation>গন্তব্য</translation>
    </message>
    <message>
        <source>To where?</source>
        <translation>কোন দিকে?</translation>
    </message>
    <message>
        <source>time</source>
        <translation>সময়</translation>
    </message>
    <message>
        <source>When?</source>
        <translation>কখন?</translation>
    </message>
    <message>
        <source>duration</source>
        <translation>স্থায়িত্ব</translation>
    </message>
    <message>
        <source>For how long?</source>
        <translation>কতক্ষণ?</translation>
    </message>
    <message>
        <source>manner</source>
        <translation>ধরন</translation>
    </message>
    <message>
        <source>How?</source>
        <translation>কীভাবে?</translation>
    </message>
    <message>
        <source>instrument</source>
        <translation>উপকরণ</translation>
    </message>
    <message>
        <source>With what?</source>
        <translation>কী দিয়ে?</translation>
    </message>
    <message>
        <source>company</source>
        <translation>সঙ্গী</translation>
    </message>
    <message>
        <source>Together with whom?</source>
        <translation>কার সঙ্গে?</translation>
    </message>
    <message>
        <source>beneficiary</source>
        <translation>উপকারভোগী</translation>
    </message>
    <message>
        <source>For whom?</source>
        <translation>কার জন্য?</translation>
    </message>
    <message>
        <source>purpose</source>
        <translation>উদ্দেশ্য</translation>
    </message>
    <message>
        <source>What for?</source>
        <translation>কী উদ্দেশ্যে?</translation>
    </message>
    <message>
        <source>topic</source>
        <translation>প্রসঙ্গ</translation>
    </message>
    <message>
        <source>About what?</source>
        <translation>কী বিষয়ে?</translation>
    </message>
    <message>
        <source>condition</source>
        <translation>শর্ত</translation>
    </message>
    <message>
        <source>If what is so?</source>
        <translation>কোন শর্তে?</translation>
    </message>
    <message>
        <source>member</source>
        <translation>সদস্য</translation>
    </message>
    <message>
        <source>sentence</source>
        <translation>বাক্য</translation>
    </message>
    <message>
        <source>made of</source>
        <translation>যা দিয়ে তৈরি</translation>
    </message>
    <message>
        <source>has the role</source>
        <translation>ভূমিকায় আছে</translation>
    </message>
    <message>
        <source>Nothing can hang from a number or from a part of a name.</source>
        <translation>সংখ্যা বা নামের অংশের নিচে কিছু রাখা যায় না।</translation>
    </message>
    <message>
        <source>The top node holds the graph together, so it cannot be deleted.</source>
        <translation>শীর্ষ নোড গ্রাফটিকে ধরে রাখে, তাই সেটি মোছা যায় না।</translation>
    </message>
    <message>
        <source>A node cannot hang from itself, or from what hangs from it.</source>
        <translation>কোনো নোড নিজের নিচে, বা নিজের অধীন কিছুর নিচে থাকতে পারে না।</translation>
    </message>
    <message>
        <source>A role cannot lead to that node.</source>
        <translation>ভূমিকাটি ওই নোডে যেতে পারে না।</translation>
    </message>
    <message>
        <source>nothing more is true of %1</source>
        <translation>%1 সম্পর্কে আর কিছু সত্য নয়</translation>
    </message>
    <message>
        <source>there is no case of %1 here</source>
        <translation>এখানে %1-এর কোনো দৃষ্টান্ত নেই</translation>
    </message>
    <message>
        <source>the rest is as the premise says, and nothing more is so</source>
        <translation>বাকিটা আশ্রয়বাক্য যেমন বলে তেমন, এর বেশি কিছু নয়</translation>
    </message>
    <message>
        <source>nothing else is so</source>
        <translation>আর কিছু সত্য নয়</translation>
    </message>
    <message>
        <source>%1, with another antecedent (%2)</source>
        <translation>%1, অন্য পূর্বপদসহ (%2)</translation>
    </message>
    <message>
        <source>%1 is the doer in %2</source>
        <translation>%1 হল %2-এর কর্তা</translation>
    </message>
    <message>
        <source>%1 goes with %2</source>
        <translation>%1 যুক্ত %2-এর সঙ্গে</translation>
    </message>
    <message>
        <source>the words match, but the quantifiers, negations or links between them do not allow the step</source>
        <translation>শব্দগুলি মেলে, কিন্তু পরিমাণক, নঞর্থকতা বা তাদের সংযোগ এই ধাপ মানে না</translation>
    </message>
    <message>
        <source>in the hypothesis %1, but in the premise %2</source>
        <translation>অনুমানবাক্যে %1, কিন্তু আশ্রয়বাক্যে %2</translation>
    </message>
    <message>
        <source>the premise does not say that %1</source>
        <translation>আশ্রয়বাক্য বলে না যে %1</translation>
    </message>
    <message>
        <source>the premise limits its claim with %1, and the hypothesis does not</source>
        <translation>আশ্রয়বাক্য %1 দিয়ে দাবি সীমিত করে, অনুমানবাক্য করে না</translation>
    </message>
    <message>
        <source>the premise does not say that %1 are more than one</source>
        <translation>আশ্রয়বাক্য বলে না যে %1 একাধিক</translation>
    </message>
    <message>
        <source>%1 more words</source>
        <translation>আরও %1টি শব্দ</translation>
    </message>
    <message>
        <source>the premise gives no ground for %1</source>
        <translation>আশ্রয়বাক্যে %1-এর কোনো ভিত্তি নেই</translation>
    </message>
    <message>
        <source>%1 more parts fall short</source>
        <translation>আরও %1টি অংশে ঘাটতি আছে</translation>
    </message>
    <message>
        <source>so the premise can be true and the hypothesis false</source>
        <translation>তাই আশ্রয়বাক্য সত্য হয়েও অনুমানবাক্য মিথ্যা হতে পারে</translation>
    </message>
    <message>
        <source>so no proof was found, though no counter-example was either</source>
        <translation>তাই প্রমাণ মেলেনি, যদিও বিপরীত উদাহরণও মেলেনি</translation>
    </message>
    <message>
        <source>the two say the same thing, part for part</source>
        <translation>দুটি অংশে অংশে একই কথা বলে</translation>
    </message>
    <message>
        <source>the other steps are too many to list</source>
        <translation>বাকি ধাপ এত বেশি যে তালিকা করা গেল না</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <translation>%1, এবং %2</translation>
    </message>
    <message>
        <source>%1, so %2</source>
        <translation>%1, তাই %2</translation>
    </message>
    <message>
        <source>the premise says %1</source>
        <translation>আশ্রয়বাক্য বলে %1</translation>
    </message>
    <message>
        <source>that holds for %1</source>
        <translation>তা %1-এর ক্ষেত্রে খাটে</translation>
    </message>
    <message>
        <source>%1 settles whether what follows it is true</source>
        <translation>%1 ঠিক করে দেয় পরের অংশটি সত্য কি না</translation>
    </message>
    <message>
        <source>the premise takes this for granted, whatever else it says</source>
        <translation>আর যা-ই বলুক, আশ্রয়বাক্য এটি পূর্বানুমান করে</translation>
    </message>
    <message>
        <source>with %1, the premise takes something for granted</source>
        <translation>%1 দিয়ে আশ্রয়বাক্য কিছু পূর্বানুমান করে</translation>
    </message>
    <message>
        <source>%1 counts as %2</source>
        <translation>%1 গণ্য হয় %2 হিসেবে</translation>
    </message>
    <message>
        <source>%1, so what %2 says of the one covers the other</source>
        <translation>%1, তাই %2 একটির সম্পর্কে যা বলে তা অন্যটিতেও খাটে</translation>
    </message>
    <message>
        <source>%1 and %2 exclude each other</source>
        <translation>%1 ও %2 একসঙ্গে হতে পারে না</translation>
    </message>
    <message>
        <source>%1 and %2 have the same place in the scene, and are different things</source>
        <translation>দৃশ্যে %1 ও %2 একই জায়গায়, অথচ আলাদা জিনিস</translation>
    </message>
    <message>
        <source>both sides are taken to be about the same %1</source>
        <translation>ধরা হচ্ছে দুই পক্ষ একই %1 নিয়ে বলছে</translation>
    </message>
    <message>
        <source>the amounts in %1 and %2 do not fit together</source>
        <translation>%1 ও %2-এর পরিমাণ মেলে না</translation>
    </message>
    <message>
        <source>the amount in %1 gives that in %2</source>
        <translation>%1-এর পরিমাণ থেকে %2-এর পরিমাণ পাওয়া যায়</translation>
    </message>
    <message>
        <source>the premise denies %1, and the hypothesis asserts %2</source>
        <translation>আশ্রয়বাক্য %1 অস্বীকার করে, আর অনুমানবাক্য %2 দাবি করে</translation>
    </message>
    <message>
        <source>the premise asserts %1, and the hypothesis denies %2</source>
        <translation>আশ্রয়বাক্য %1 দাবি করে, আর অনুমানবাক্য %2 অস্বীকার করে</translation>
    </message>
    <message>
        <source>the premise says more than is needed</source>
        <translation>আশ্রয়বাক্য দরকারের চেয়ে বেশি বলে</translation>
    </message>
    <message>
        <source>the hypothesis does not need %1</source>
        <translation>অনুমানবাক্যের %1 লাগে না</translation>
    </message>
    <message>
        <source>whatever the hypothesis says, the premise says too</source>
        <translation>অনুমানবাক্য যা বলে, আশ্রয়বাক্যও তা বলে</translation>
    </message>
    <message>
        <source>so the two cannot both be true</source>
        <translation>তাই দুটি একসঙ্গে সত্য হতে পারে না</translation>
    </message>
    <message>
        <source>so it cannot be that %1</source>
        <translation>তাই এমন হতে পারে না যে %1</translation>
    </message>
    <message>
        <source>so %1 and %2 cannot both be true</source>
        <translation>তাই %1 ও %2 একসঙ্গে সত্য হতে পারে না</translation>
    </message>
    <message>
        <source>so the hypothesis follows</source>
        <translation>তাই অনুমানবাক্যটি অনুসরণ করে</translation>
    </message>
    <message>
        <source>so %1</source>
        <translation>তাই %1</translation>
    </message>
    <message>
        <source>%1 stands for %2</source>
        <translation>%1 বলতে %2 বোঝায়</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1।</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 ও %2</translation>
    </message>
    <message>
        <source>%1 has scope over %2: the statement is denied as a whole</source>
        <translation>%1-এর আওতায় %2: পুরো বক্তব্যটি অস্বীকৃত</translation>
    </message>
    <message>
        <source>%1 has scope over %2: the denial holds for each of them</source>
        <translation>%1-এর আওতায় %2: অস্বীকৃতি প্রত্যেকের ক্ষেত্রে খাটে</translation>
    </message>
    <message>
        <source>%1 is one and the same for %2</source>
        <translation>%2-এর ক্ষেত্রে %1 এক ও অভিন্ন</translation>
    </message>
    <message>
        <source>for %1 there is %2, which may differ from case to case</source>
        <translation>%1-এর জন্য %2 আছে, যা ক্ষেত্রভেদে আলাদা হতে পারে</translation>
    </message>
    <message>
        <source>How do %1 and %2 take scope?</source>
        <translation>%1 ও %2-এর আওতা কেমন?</translation>
    </message>
    <message>
        <source>Who or what is %1?</source>
        <translation>%1 কে বা কী?</translation>
    </message>
    <message>
        <source>%1 stands for nothing that has been mentioned</source>
        <translation>%1 উল্লিখিত কিছুকে বোঝায় না</translation>
    </message>
    <message>
        <source>The premise&apos;s word is the same (≡), more specific (⊑), more general (⊒), opposite (⊥) or only related (≈)</source>
        <translation>আশ্রয়বাক্যের শব্দটি সমান (≡), বেশি বিশেষ (⊑), বেশি সাধারণ (⊒), বিপরীত (⊥) বা কেবল সম্পর্কিত (≈)</translation>
    </message>
    <message>
        <source>The verdict is another if a pronoun stands for something else.</source>
        <translation>সর্বনাম অন্য কিছু বোঝালে রায় বদলে যায়।</translation>
    </message>
    <message>
        <source>the negation of %1</source>
        <translation>%1-এর নঞর্থকতা</translation>
    </message>
    <message>
        <source>found in both: %1</source>
        <translation>দুটিতেই আছে: %1</translation>
    </message>
    <message>
        <source>found only in part, or only something like it: %1</source>
        <translation>আংশিক বা কেবল কাছাকাছি কিছু আছে: %1</translation>
    </message>
    <message>
        <source>not found on the other side: %1</source>
        <translation>অন্য পক্ষে নেই: %1</translation>
    </message>
    <message>
        <source>more</source>
        <translation>আরও</translation>
    </message>
    <message>
        <source>Shared concepts</source>
        <translation>অভিন্ন ধারণা</translation>
    </message>
    <message>
        <source>Shared facts</source>
        <translation>অভিন্ন তথ্য</translation>
    </message>
    <message>
        <source>Similar concepts</source>
        <translation>সদৃশ ধারণা</translation>
    </message>
    <message>
        <source>Similar structure</source>
        <translation>সদৃশ গঠন</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>প্রমাণ</translation>
    </message>
    <message>
        <source>Similar words</source>
        <translation>সদৃশ শব্দ</translation>
    </message>
    <message>
        <source>Trained classifier</source>
        <translation>প্রশিক্ষিত শ্রেণিকারক</translation>
    </message>
    <message>
        <source>forwards (P)</source>
        <translation>সামনের দিকে (P)</translation>
    </message>
    <message>
        <source>backwards (R)</source>
        <translation>উল্টো দিকে (R)</translation>
    </message>
    <message>
        <source>both ways (S)</source>
        <translation>দুই দিকে (S)</translation>
    </message>
    <message>
        <source>the multilingual encoder, or another chosen as the vectors</source>
        <translation>বহুভাষিক এনকোডার, বা ভেক্টর হিসেবে বেছে নেওয়া অন্য একটি</translation>
    </message>
    <message>
        <source>%1 ranks above %2</source>
        <translation>%1 আছে %2-এর উপরে</translation>
    </message>
    <message>
        <source>the premise has %1 at another time, or as still unfinished</source>
        <translation>আশ্রয়বাক্যে %1 অন্য সময়ের, বা এখনও অসমাপ্ত</translation>
    </message>
    <message>
        <source>the premise measures %1 against other things</source>
        <translation>আশ্রয়বাক্য %1 মাপে অন্য জিনিসের তুলনায়</translation>
    </message>
    <message>
        <source>all that is needed of the premise is what it says with %1</source>
        <translation>আশ্রয়বাক্যের শুধু সেটুকু লাগে যা %1 দিয়ে বলা</translation>
    </message>
    <message>
        <source>%1 has scope over %2, which is counted anew for each of them</source>
        <translation>%1-এর আওতায় %2, যা প্রত্যেকের জন্য নতুন করে গোনা হয়</translation>
    </message>
    <message>
        <source>sentences</source>
        <translation>বাক্যগুলি</translation>
    </message>
    <message>
        <source>the column %1 holds objects, not sentences</source>
        <translation>%1 কলামে বাক্য নয়, অবজেক্ট আছে</translation>
    </message>
    <message>
        <source>cannot tell whether the gold labels are in: %1</source>
        <translation>আদর্শ লেবেল এখানে আছে কি না বোঝা যাচ্ছে না: %1</translation>
    </message>
    <message>
        <source>as the column %1 shows</source>
        <translation>%1 কলাম অনুযায়ী</translation>
    </message>
    <message>
        <source>as in %1</source>
        <translation>%1-এর মতো</translation>
    </message>
    <message>
        <source>as you chose</source>
        <translation>আপনার পছন্দমতো</translation>
    </message>
    <message>
        <source>the labels are integers, %1: %2</source>
        <translation>লেবেলগুলো পূর্ণসংখ্যা, %1: %2</translation>
    </message>
    <message>
        <source>cannot tell which class each number in the lists of the column %1 is for</source>
        <translation>%1 কলামের তালিকায় কোন সংখ্যা কোন শ্রেণির, বোঝা যাচ্ছে না</translation>
    </message>
    <message>
        <source>cannot tell whether 0 or 1 means entailment in the column %1: it is 0 in RTE and QNLI, but 1 in MRPC, QQP and WNLI</source>
        <translation>%1 কলামে 0 না 1 অনুসরণ বোঝায়, বোঝা যাচ্ছে না: RTE ও QNLI-তে 0, কিন্তু MRPC, QQP ও WNLI-তে 1</translation>
    </message>
    <message>
        <source>The sheet %1 of a workbook</source>
        <translation>ওয়ার্কবুকের %1 শিট</translation>
    </message>
    <message>
        <source>A list</source>
        <translation>একটি তালিকা</translation>
    </message>
    <message>
        <source>A table with tabs</source>
        <translation>ট্যাব দিয়ে ভাগ করা সারণি</translation>
    </message>
    <message>
        <source>A table with %1</source>
        <translation>%1 দিয়ে ভাগ করা সারণি</translation>
    </message>
    <message>
        <source>no header</source>
        <translation>শিরোনাম-সারি নেই</translation>
    </message>
    <message>
        <source>as %1 has it</source>
        <translation>%1-এর বিন্যাসে</translation>
    </message>
    <message>
        <source>%1. Rows: %2.</source>
        <translation>%1। সারি: %2।</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>প্রাকদর্শন</translation>
    </message>
    <message>
        <source>Classes, %1: %2.</source>
        <translation>শ্রেণি, %1: %2।</translation>
    </message>
    <message>
        <source>The gold label is the class with the highest number in: %1.</source>
        <translation>এগুলোর মধ্যে যে শ্রেণির সংখ্যা সবচেয়ে বড়, সেটিই আদর্শ লেবেল: %1।</translation>
    </message>
    <message>
        <source>A rejected entailment is a non-entailment; other labels count only if accepted.</source>
        <translation>বাতিল করা অনুসরণ মানে অনুসরণ নয়; অন্য লেবেল গৃহীত হলেই কেবল ধরা হয়।</translation>
    </message>
    <message>
        <source>Gold labels: %1.</source>
        <translation>আদর্শ লেবেল: %1।</translation>
    </message>
    <message>
        <source>The numbers in %1 are %2.</source>
        <translation>%1-এর সংখ্যাগুলো হলো %2।</translation>
    </message>
    <message>
        <source>Rows find their pairs %1: %2 of %3 pairs have one.</source>
        <translation>সারি জোড়া খুঁজে পায় %1: %3টি জোড়ার %2টির সারি আছে।</translation>
    </message>
    <message>
        <source>Predicted labels: %1.</source>
        <translation>পূর্বাভাসের লেবেল: %1।</translation>
    </message>
    <message>
        <source>Premise graph</source>
        <translation>আশ্রয়বাক্যের গ্রাফ</translation>
    </message>
    <message>
        <source>Hypothesis graph</source>
        <translation>অনুমানবাক্যের গ্রাফ</translation>
    </message>
    <message>
        <source>Gold label</source>
        <translation>আদর্শ লেবেল</translation>
    </message>
    <message>
        <source>Predicted label</source>
        <translation>পূর্বাভাসের লেবেল</translation>
    </message>
    <message>
        <source>by position</source>
        <translation>অবস্থান ধরে</translation>
    </message>
    <message>
        <source>by id</source>
        <translation>আইডি ধরে</translation>
    </message>
    <message>
        <source>by their sentences</source>
        <translation>বাক্য ধরে</translation>
    </message>
    <message>
        <source>by number, from 0</source>
        <translation>ক্রমিক সংখ্যা ধরে, 0 থেকে</translation>
    </message>
    <message>
        <source>by number, from 1</source>
        <translation>ক্রমিক সংখ্যা ধরে, 1 থেকে</translation>
    </message>
    <message>
        <source>scores for entailment</source>
        <translation>অনুসরণের স্কোর</translation>
    </message>
    <message>
        <source>confidence in the predicted label</source>
        <translation>পূর্বাভাসের লেবেলে আস্থা</translation>
    </message>
    <message>
        <source>probabilities of the classes</source>
        <translation>শ্রেণিগুলোর সম্ভাবনা</translation>
    </message>
    <message>
        <source>logits of the classes</source>
        <translation>শ্রেণিগুলোর লজিট</translation>
    </message>
    <message>
        <source>the column %1 has nearly the gold labels, and may not be the model&apos;s</source>
        <translation>%1 কলামটি প্রায় আদর্শ লেবেলের মতো, তাই মডেলের নাও হতে পারে</translation>
    </message>
    <message>
        <source>cannot tell which column holds the predicted labels: %1</source>
        <translation>কোন কলামে পূর্বাভাসের লেবেল আছে, বোঝা যাচ্ছে না: %1</translation>
    </message>
    <message>
        <source>has no predictions: the column %1 repeats the gold labels</source>
        <translation>কোনো পূর্বাভাস নেই: %1 কলামে আদর্শ লেবেলই আছে</translation>
    </message>
    <message>
        <source>the file has %1 classes, but the order names %2</source>
        <translation>ফাইলে %1টি শ্রেণি, কিন্তু ক্রমে আছে %2টি</translation>
    </message>
    <message>
        <source>as in the gold labels</source>
        <translation>আদর্শ লেবেলের মতো</translation>
    </message>
    <message>
        <source>the classes are numbered as the gold labels are: %1</source>
        <translation>শ্রেণিগুলোর সংখ্যা আদর্শ লেবেলের মতো: %1</translation>
    </message>
    <message>
        <source>another order of the classes fits the gold labels much better</source>
        <translation>শ্রেণির অন্য একটি ক্রম আদর্শ লেবেলের সঙ্গে অনেক ভালো মেলে</translation>
    </message>
    <message>
        <source>the classes are not named, and this order is assumed: %1</source>
        <translation>শ্রেণিগুলোর নাম নেই, তাই এই ক্রম ধরা হয়েছে: %1</translation>
    </message>
    <message>
        <source>its classes are numbered, and nothing tells in which order</source>
        <translation>শ্রেণিগুলো সংখ্যায় লেখা, কিন্তু ক্রম জানার উপায় নেই</translation>
    </message>
    <message>
        <source>a score is one number, a confidence needs a predicted label, and probabilities and logits need a number for each class</source>
        <translation>স্কোর একটি সংখ্যা, আস্থার জন্য পূর্বাভাসের লেবেল লাগে, আর সম্ভাবনা ও লজিটের জন্য প্রতি শ্রেণির একটি সংখ্যা লাগে</translation>
    </message>
    <message>
        <source>the numbers of a row do not add up to 1, so they are read as logits</source>
        <translation>সারির সংখ্যাগুলোর যোগফল 1 নয়, তাই লজিট হিসেবে পড়া হয়েছে</translation>
    </message>
    <message>
        <source>the column %1 has the gold labels, and may not be the model&apos;s</source>
        <translation>%1 কলামে আদর্শ লেবেল আছে, তাই এটি মডেলের নাও হতে পারে</translation>
    </message>
    <message>
        <source>as dataset_info.json says</source>
        <translation>dataset_info.json অনুযায়ী</translation>
    </message>
    <message>
        <source>as in %1, which dataset_info.json names</source>
        <translation>%1-এর মতো, যার নাম dataset_info.json-এ আছে</translation>
    </message>
    <message>
        <source>as in %1, which the path names</source>
        <translation>%1-এর মতো, যার নাম পাথে আছে</translation>
    </message>
    <message>
        <source>no pair has the sentences of this row</source>
        <translation>এই সারির বাক্যগুলো কোনো জোড়ায় নেই</translation>
    </message>
    <message>
        <source>these sentences stand on an earlier row too, so this row is not used</source>
        <translation>এই বাক্যগুলো আগের এক সারিতেও আছে, তাই এই সারি ব্যবহার হয়নি</translation>
    </message>
    <message>
        <source>has no column for that way of joining</source>
        <translation>এভাবে মেলানোর মতো কোনো কলাম নেই</translation>
    </message>
    <message>
        <source>cannot tell whether its ids count the pairs from 0 or from 1</source>
        <translation>আইডি 0 থেকে না 1 থেকে জোড়া গোনে, বোঝা যাচ্ছে না</translation>
    </message>
    <message>
        <source>its sentences do not tell which pair each row is for</source>
        <translation>বাক্য দেখে বোঝা যায় না কোন সারি কোন জোড়ার</translation>
    </message>
    <message>
        <source>its ids are read as the numbers of the pairs, from 0</source>
        <translation>আইডিগুলো জোড়ার ক্রমিক সংখ্যা হিসেবে পড়া হয়েছে, 0 থেকে</translation>
    </message>
    <message>
        <source>expected %1 numbers, one for each class</source>
        <translation>%1টি সংখ্যা দরকার, প্রতি শ্রেণির জন্য একটি</translation>
    </message>
    <message>
        <source>is a Parquet file; convert it with: %1</source>
        <translation>এটি Parquet ফাইল; এভাবে রূপান্তর করুন: %1</translation>
    </message>
    <message>
        <source>is only a Git LFS pointer; fetch the file in its repository with: %1</source>
        <translation>এটি শুধু Git LFS পয়েন্টার; রিপোজিটরিতে এভাবে ফাইলটি আনুন: %1</translation>
    </message>
    <message>
        <source>is an old or a locked Excel file; save it as .xlsx without a password, or as CSV</source>
        <translation>এটি পুরোনো বা তালাবদ্ধ Excel ফাইল; পাসওয়ার্ড ছাড়া .xlsx বা CSV হিসেবে সংরক্ষণ করুন</translation>
    </message>
    <message>
        <source>is a zip archive but no .xlsx workbook; unpack it, or save it as .xlsx or CSV</source>
        <translation>এটি zip আর্কাইভ, .xlsx ওয়ার্কবুক নয়; এটি খুলে নিন, অথবা .xlsx বা CSV হিসেবে সংরক্ষণ করুন</translation>
    </message>
    <message>
        <source>the workbook is damaged or cut short</source>
        <translation>ওয়ার্কবুকটি নষ্ট বা অসম্পূর্ণ</translation>
    </message>
    <message>
        <source>unpacks to more than the limit of %1 MB; save it as CSV</source>
        <translation>খুললে %1 MB-র সীমা ছাড়ায়; CSV হিসেবে সংরক্ষণ করুন</translation>
    </message>
    <message>
        <source>cannot tell which sheet to read; its sheets are: %1</source>
        <translation>কোন শিট পড়তে হবে, বোঝা যাচ্ছে না; শিটগুলো হলো: %1</translation>
    </message>
    <message>
        <source>this XML has no &lt;pair&gt; or &lt;problem&gt; elements</source>
        <translation>এই XML-এ কোনো &lt;pair&gt; বা &lt;problem&gt; উপাদান নেই</translation>
    </message>
    <message>
        <source>the encoding %1 is not known</source>
        <translation>%1 এনকোডিং অজানা</translation>
    </message>
    <message>
        <source>this is not text in the encoding %1</source>
        <translation>এটি %1 এনকোডিংয়ের লেখা নয়</translation>
    </message>
    <message>
        <source>has no header, so the first of its two columns of sentences is read as the premise</source>
        <translation>শিরোনাম-সারি নেই, তাই বাক্যের দুটি কলামের প্রথমটি আশ্রয়বাক্য হিসেবে পড়া হয়েছে</translation>
    </message>
    <message>
        <source>Your model, live</source>
        <translation>আপনার মডেল, সরাসরি</translation>
    </message>
    <message>
        <source>Name a program that reads a JSON pair a line, and answers each with a prediction. It scores every open pair, and each edit and variation at once. The command stays on this computer, and is never part of a project. For a transformers classifier:</source>
        <translation>এমন একটি প্রোগ্রামের নাম দিন যা প্রতি লাইনে একটি JSON জোড়া পড়ে এবং প্রতিটির উত্তরে একটি পূর্বানুমান দেয়। এটি খোলা সব জোড়াকে, এবং প্রতিটি সম্পাদনা ও রূপভেদকে সঙ্গে সঙ্গে স্কোর দেয়। কমান্ডটি এই কম্পিউটারেই থাকে, কখনো প্রকল্পের অংশ হয় না। transformers শ্রেণিবিভাজকের জন্য:</translation>
    </message>
    <message>
        <source>empty for no model</source>
        <translation>মডেল না চাইলে ফাঁকা</translation>
    </message>
    <message>
        <source>&amp;Seconds for one pair</source>
        <translation>একটি জোড়ার জন্য সেকেন্ড (&amp;S)</translation>
    </message>
    <message>
        <source>Imported predictions have that name already.</source>
        <translation>আমদানি করা পূর্বানুমানের ইতিমধ্যেই এই নাম আছে।</translation>
    </message>
    <message>
        <source>What the report holds</source>
        <translation>প্রতিবেদনে যা থাকবে</translation>
    </message>
    <message>
        <source>Variations as exercises</source>
        <translation>অনুশীলন হিসেবে রূপভেদ</translation>
    </message>
    <message>
        <source>Tick those to add after this step. Cover has proved each answer, or has a counter-model for it.</source>
        <translation>এই ধাপের পরে যেগুলি যোগ করতে চান সেগুলিতে টিক দিন। Cover প্রতিটি উত্তর প্রমাণ করেছে, অথবা তার প্রতি-মডেল পেয়েছে।</translation>
    </message>
    <message>
        <source>Unfinished: %1.</source>
        <translation>অসমাপ্ত: %1।</translation>
    </message>
    <message>
        <source>Making variations</source>
        <translation>রূপভেদ তৈরি হচ্ছে</translation>
    </message>
    <message>
        <source>**Task:** %1</source>
        <translation>**কাজ:** %1</translation>
    </message>
    <message>
        <source>%1: answers</source>
        <translation>%1: উত্তর</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>নাম:</translation>
    </message>
    <message>
        <source>Date:</source>
        <translation>তারিখ:</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>পৃষ্ঠা %1</translation>
    </message>
    <message>
        <source>The answer: %1</source>
        <translation>উত্তর: %1</translation>
    </message>
    <message>
        <source>&amp;Your model, live…</source>
        <translation>আপনার মডেল, সরাসরি (&amp;Y)…</translation>
    </message>
    <message>
        <source>Make &amp;variations…</source>
        <translation>রূপভেদ তৈরি করুন (&amp;V)…</translation>
    </message>
    <message>
        <source>%1, varied</source>
        <translation>%1, রূপভেদ</translation>
    </message>
    <message>
        <source>Make variations</source>
        <translation>রূপভেদ তৈরি</translation>
    </message>
    <message>
        <source>One side of a pair is edited at a time. The variations whose label Cover proves, or has a counter-model for, become a new data set.</source>
        <translation>একবারে জোড়ার একটি দিক বদলানো হয়। যে রূপভেদগুলির লেবেল Cover প্রমাণ করে বা প্রতি-মডেল দিয়ে দেখায়, সেগুলি নতুন ডেটাসেট হয়।</translation>
    </message>
    <message>
        <source>&amp;Pairs</source>
        <translation>জোড়া</translation>
    </message>
    <message>
        <source>those listed (%1)</source>
        <translation>তালিকায় থাকা (%1)</translation>
    </message>
    <message>
        <source>those selected (%1)</source>
        <translation>নির্বাচিত (%1)</translation>
    </message>
    <message>
        <source>Edits</source>
        <translation>পরিবর্তন</translation>
    </message>
    <message>
        <source>Edits to &amp;try on a pair</source>
        <translation>প্রতি জোড়ায় কয়টি চেষ্টা (&amp;T)</translation>
    </message>
    <message>
        <source>Choose at least one kind of edit.</source>
        <translation>অন্তত এক ধরনের পরিবর্তন বেছে নিন।</translation>
    </message>
    <message>
        <source>The hypothesis-only baseline needs labelled pairs with sentences.</source>
        <translation>শুধু-অনুমানবাক্য ভিত্তিরেখার জন্য লেবেল ও বাক্যসহ জোড়া লাগে।</translation>
    </message>
    <message>
        <source>In the hypothesis</source>
        <translation>অনুমানবাক্যে</translation>
    </message>
    <message>
        <source>Gives away</source>
        <translation>যা ফাঁস করে</translation>
    </message>
    <message>
        <source>% with that label</source>
        <translation>% এই লেবেলের</translation>
    </message>
    <message>
        <source>The hypothesis alone gives the label of %1% of %2 pairs (95% interval %3 to %4); the commonest label gives %5%. The other %6 pairs are the hard subset.</source>
        <translation>শুধু অনুমানবাক্য থেকেই %2টি জোড়ার %1%-এর লেবেল পাওয়া যায় (৯৫% ব্যবধান %3 থেকে %4); সবচেয়ে সাধারণ লেবেল দেয় %5%। বাকি %6টি জোড়া কঠিন উপসেট।</translation>
    </message>
    <message>
        <source>a negation</source>
        <translation>নঞর্থকতা</translation>
    </message>
    <message>
        <source>“not” or “never”</source>
        <translation>“not” বা “never”</translation>
    </message>
    <message>
        <source>a negative quantifier</source>
        <translation>নঞর্থক পরিমাণক</translation>
    </message>
    <message>
        <source>a quantifier</source>
        <translation>পরিমাণক</translation>
    </message>
    <message>
        <source>a universal quantifier</source>
        <translation>সার্বিক পরিমাণক</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>সংখ্যা</translation>
    </message>
    <message>
        <source>a plural noun</source>
        <translation>বহুবচন বিশেষ্য</translation>
    </message>
    <message>
        <source>a plural subject</source>
        <translation>বহুবচন কর্তা</translation>
    </message>
    <message>
        <source>a verb in the past</source>
        <translation>অতীত কালের ক্রিয়া</translation>
    </message>
    <message>
        <source>a verb in the future</source>
        <translation>ভবিষ্যৎ কালের ক্রিয়া</translation>
    </message>
    <message>
        <source>a verb in the progressive</source>
        <translation>ঘটমান ক্রিয়া</translation>
    </message>
    <message>
        <source>a verb in the perfect</source>
        <translation>পুরাঘটিত ক্রিয়া</translation>
    </message>
    <message>
        <source>a modal verb</source>
        <translation>মোডাল ক্রিয়া</translation>
    </message>
    <message>
        <source>an embedded clause</source>
        <translation>অন্তর্ভুক্ত খণ্ডবাক্য</translation>
    </message>
    <message>
        <source>a relative clause</source>
        <translation>সম্বন্ধবাচক খণ্ডবাক্য</translation>
    </message>
    <message>
        <source>a conjunction with “and”</source>
        <translation>“and” দিয়ে সংযোগ</translation>
    </message>
    <message>
        <source>a disjunction</source>
        <translation>বিকল্প</translation>
    </message>
    <message>
        <source>“there is” or “there are”</source>
        <translation>“there is” বা “there are”</translation>
    </message>
    <message>
        <source>a comparison</source>
        <translation>তুলনা</translation>
    </message>
    <message>
        <source>a conditional</source>
        <translation>শর্ত</translation>
    </message>
    <message>
        <source>a question</source>
        <translation>প্রশ্ন</translation>
    </message>
    <message>
        <source>a name</source>
        <translation>নাম</translation>
    </message>
    <message>
        <source>a pronoun</source>
        <translation>সর্বনাম</translation>
    </message>
    <message>
        <source>a preposition</source>
        <translation>পদান্বয়ী অব্যয়</translation>
    </message>
    <message>
        <source>an adjective</source>
        <translation>বিশেষণ</translation>
    </message>
    <message>
        <source>an adverb</source>
        <translation>ক্রিয়াবিশেষণ</translation>
    </message>
    <message>
        <source>a colour word</source>
        <translation>রঙের শব্দ</translation>
    </message>
    <message>
        <source>a word for an animal</source>
        <translation>প্রাণীবাচক শব্দ</translation>
    </message>
    <message>
        <source>a word for food</source>
        <translation>খাদ্যবাচক শব্দ</translation>
    </message>
    <message>
        <source>a word for a place</source>
        <translation>স্থানবাচক শব্দ</translation>
    </message>
    <message>
        <source>a verb of motion</source>
        <translation>গতিবাচক ক্রিয়া</translation>
    </message>
    <message>
        <source>the premise&apos;s words in another order</source>
        <translation>অন্য ক্রমে আশ্রয়বাক্যের শব্দ</translation>
    </message>
    <message>
        <source>just a stretch of the premise</source>
        <translation>আশ্রয়বাক্যের কেবল একটি অংশ</translation>
    </message>
    <message>
        <source>just some of the premise&apos;s words</source>
        <translation>আশ্রয়বাক্যের কেবল কিছু শব্দ</translation>
    </message>
    <message>
        <source>all of the premise&apos;s words and more</source>
        <translation>আশ্রয়বাক্যের সব শব্দ ও আরও কিছু</translation>
    </message>
    <message>
        <source>just one word replaced</source>
        <translation>ঠিক একটি বদলানো শব্দ</translation>
    </message>
    <message>
        <source>another subject</source>
        <translation>অন্য কর্তা</translation>
    </message>
    <message>
        <source>a verb&apos;s arguments swapped</source>
        <translation>ক্রিয়ার অদলবদল করা কারক</translation>
    </message>
    <message>
        <source>a more general word</source>
        <translation>বেশি সাধারণ শব্দ</translation>
    </message>
    <message>
        <source>a more specific word</source>
        <translation>বেশি নির্দিষ্ট শব্দ</translation>
    </message>
    <message>
        <source>a synonym of a word of the premise</source>
        <translation>আশ্রয়বাক্যের কোনো শব্দের সমার্থক</translation>
    </message>
    <message>
        <source>the opposite of a word of the premise</source>
        <translation>আশ্রয়বাক্যের কোনো শব্দের বিপরীত</translation>
    </message>
    <message>
        <source>a sister term of a word of the premise</source>
        <translation>আশ্রয়বাক্যের কোনো শব্দের সমগোত্রীয়</translation>
    </message>
    <message>
        <source>premise has %1 words</source>
        <translation>আশ্রয়বাক্যে %1টি শব্দ আছে</translation>
    </message>
    <message>
        <source>hypothesis has %1 words</source>
        <translation>অনুমানবাক্যে %1টি শব্দ আছে</translation>
    </message>
    <message>
        <source>the two sides have %1 words</source>
        <translation>দুই দিক মিলিয়ে %1টি শব্দ আছে</translation>
    </message>
    <message>
        <source>hypothesis is longer by %1 word(s)</source>
        <translation>অনুমানবাক্য %1টি শব্দ বেশি লম্বা</translation>
    </message>
    <message>
        <source>hypothesis is shorter by %1 word(s)</source>
        <translation>অনুমানবাক্য %1টি শব্দ ছোট</translation>
    </message>
    <message>
        <source>%1% of the hypothesis&apos;s words are in the premise</source>
        <translation>অনুমানবাক্যের %1% শব্দ আশ্রয়বাক্যে আছে</translation>
    </message>
    <message>
        <source>the two sides share %1% of their words</source>
        <translation>দুই দিকের %1% শব্দ অভিন্ন</translation>
    </message>
    <message>
        <source>%1 of the hypothesis&apos;s words are not in the premise</source>
        <translation>অনুমানবাক্যের %1টি শব্দ আশ্রয়বাক্যে নেই</translation>
    </message>
    <message>
        <source>%1 of the premise&apos;s words are not in the hypothesis</source>
        <translation>আশ্রয়বাক্যের %1টি শব্দ অনুমানবাক্যে নেই</translation>
    </message>
    <message>
        <source>the word %1</source>
        <translation>%1 শব্দটি</translation>
    </message>
    <message>
        <source>a form of %1</source>
        <translation>%1-এর কোনো রূপ</translation>
    </message>
    <message>
        <source>%1 as its first word</source>
        <translation>প্রথম শব্দ হিসেবে %1</translation>
    </message>
    <message>
        <source>%1 as its subject</source>
        <translation>কর্তা হিসেবে %1</translation>
    </message>
    <message>
        <source>“%1” in its graph</source>
        <translation>গ্রাফের মধ্যে “%1”</translation>
    </message>
    <message>
        <source>the role “%1” in its graph</source>
        <translation>গ্রাফের মধ্যে “%1” ভূমিকা</translation>
    </message>
    <message>
        <source>“%1” in the role “%2”</source>
        <translation>“%2” ভূমিকায় “%1”</translation>
    </message>
    <message>
        <source>“%1” with the role “%2”</source>
        <translation>“%2” ভূমিকাসহ “%1”</translation>
    </message>
    <message>
        <source>one thing in two roles</source>
        <translation>দুই ভূমিকায় একই জিনিস</translation>
    </message>
    <message>
        <source>is not passive</source>
        <translation>কর্মবাচ্য নেই</translation>
    </message>
    <message>
        <source>is passive</source>
        <translation>কর্মবাচ্য আছে</translation>
    </message>
    <message>
        <source>lacks %1</source>
        <translation>%1 নেই</translation>
    </message>
    <message>
        <source>has %1</source>
        <translation>%1 আছে</translation>
    </message>
    <message>
        <source>only the premise %1</source>
        <translation>শুধু আশ্রয়বাক্যে %1</translation>
    </message>
    <message>
        <source>only the hypothesis %1</source>
        <translation>শুধু অনুমানবাক্যে %1</translation>
    </message>
    <message>
        <source>just one side %1</source>
        <translation>ঠিক এক দিকে %1</translation>
    </message>
    <message>
        <source>each side %1</source>
        <translation>দুই দিকেই %1</translation>
    </message>
    <message>
        <source>premise %1</source>
        <translation>আশ্রয়বাক্যে %1</translation>
    </message>
    <message>
        <source>hypothesis %1</source>
        <translation>অনুমানবাক্যে %1</translation>
    </message>
    <message>
        <source>either side %1</source>
        <translation>অন্তত এক দিকে %1</translation>
    </message>
    <message>
        <source>neither side %1</source>
        <translation>কোনো দিকেই এমন নয় যে %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>বড়জোর %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>অন্তত %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 থেকে %2</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 %2 নয়</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 হলো %2</translation>
    </message>
    <message>
        <source>column “%1”</source>
        <translation>“%1” কলাম</translation>
    </message>
    <message>
        <source>gold label</source>
        <translation>আদর্শ লেবেল</translation>
    </message>
    <message>
        <source>Proved</source>
        <translation>প্রমাণিত</translation>
    </message>
    <message>
        <source>No proof contradicts a gold label.</source>
        <translation>কোনো প্রমাণ আদর্শ লেবেলের বিরোধী নয়।</translation>
    </message>
    <message>
        <source>Pairs where a proof with no assumption contradicts the gold label: %1. Either the label is wrong, or a sentence or graph was misread.</source>
        <translation>যে জোড়াগুলিতে কিছু ধরে না নিয়ে করা প্রমাণ আদর্শ লেবেলের বিরোধী: %1। হয় লেবেলটি ভুল, নয়তো কোনো বাক্য বা গ্রাফ ভুল পড়া হয়েছে।</translation>
    </message>
    <message>
        <source>The first %1 are shown.</source>
        <translation>প্রথম %1টি দেখানো হচ্ছে।</translation>
    </message>
    <message>
        <source>a proof contradicts the gold label</source>
        <translation>প্রমাণ আদর্শ লেবেলের বিরোধী</translation>
    </message>
    <message>
        <source>Fisher&apos;s exact test, corrected for every description that the search could have tried.</source>
        <translation>ফিশারের নির্ভুল পরীক্ষা, অনুসন্ধানে সম্ভাব্য সব বিবরণের জন্য সংশোধিত।</translation>
    </message>
    <message>
        <source>Where %1 is wrong most often</source>
        <translation>%1 যেখানে সবচেয়ে বেশি ভুল করে</translation>
    </message>
    <message>
        <source>No group of pairs has more errors of %1 than chance explains.</source>
        <translation>জোড়ার কোনো দলেই %1-এর ভুল দৈবের চেয়ে বেশি নয়।</translation>
    </message>
    <message>
        <source>Where %1 and %2 differ most often</source>
        <translation>%1 ও %2 যেখানে সবচেয়ে বেশি আলাদা</translation>
    </message>
    <message>
        <source>In no group of pairs do %1 and %2 differ more than chance explains.</source>
        <translation>জোড়ার কোনো দলেই %1 ও %2-এর পার্থক্য দৈবের চেয়ে বেশি নয়।</translation>
    </message>
    <message>
        <source>%1: they differ on %2% of %3 pairs, against %4% elsewhere</source>
        <translation>%1: %3টি জোড়ার %2%-এ আলাদা, অন্যত্র %4%</translation>
    </message>
    <message>
        <source>%1: wrong on %2% of %3 pairs, against %4% elsewhere</source>
        <translation>%1: %3টি জোড়ার %2%-এ ভুল, অন্যত্র %4%</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>লেখচিত্র</translation>
    </message>
    <message>
        <source>AUC and precision</source>
        <translation>AUC ও যথার্থতা</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>পর্যবেক্ষণ</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>প্রোফাইল</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>খণ্ড</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>তুলনা</translation>
    </message>
    <message>
        <source>Three classes</source>
        <translation>তিন শ্রেণি</translation>
    </message>
    <message>
        <source>Cover&apos;s errors</source>
        <translation>Cover-এর ভুল</translation>
    </message>
    <message>
        <source>Artefacts</source>
        <translation>কৃত্রিম সংকেত</translation>
    </message>
    <message>
        <source>Doubtful labels</source>
        <translation>সন্দেহজনক লেবেল</translation>
    </message>
    <message>
        <source>Pairs with tags or notes</source>
        <translation>ট্যাগ বা নোটসহ জোড়া</translation>
    </message>
    <message>
        <source>%1 is right on %2 of %3 pairs.</source>
        <translation>%1 %3টি জোড়ার %2টিতে ঠিক।</translation>
    </message>
    <message>
        <source>%1, the errors of %2 first</source>
        <translation>%1, আগে %2-এর ভুলগুলি</translation>
    </message>
    <message>
        <source>Accuracy in %, with its 95% interval. The darker a cell, the more errors.</source>
        <translation>শতকরা নির্ভুলতা, ৯৫% ব্যবধানসহ। রং যত গাঢ়, ভুল তত বেশি।</translation>
    </message>
    <message>
        <source>Data set</source>
        <translation>ডেটাসেট</translation>
    </message>
    <message>
        <source>a folder of answers may have %1 files at most</source>
        <translation>উত্তরের ফোল্ডারে বড়জোর %1টি ফাইল থাকতে পারে</translation>
    </message>
    <message>
        <source>this is no answer file</source>
        <translation>এটি উত্তরের ফাইল নয়</translation>
    </message>
    <message>
        <source>an answer file may have %1 kB at most</source>
        <translation>উত্তরের ফাইল বড়জোর %1 kB হতে পারে</translation>
    </message>
    <message>
        <source>this answer file is damaged; it must be handed in as the page saved it</source>
        <translation>এই উত্তরের ফাইলটি নষ্ট; পাতাটি যেভাবে সংরক্ষণ করেছে সেভাবেই জমা দিতে হবে</translation>
    </message>
    <message>
        <source>this answer file has no student&apos;s name</source>
        <translation>এই উত্তরের ফাইলে শিক্ষার্থীর নাম নেই</translation>
    </message>
    <message>
        <source>there is no such folder, or it cannot be read</source>
        <translation>এমন ফোল্ডার নেই, অথবা পড়া যাচ্ছে না</translation>
    </message>
    <message>
        <source>this repeats %1, and is left out</source>
        <translation>এটি %1-এর পুনরাবৃত্তি, তাই বাদ দেওয়া হলো</translation>
    </message>
    <message>
        <source>Mark the words that are responsible.</source>
        <translation>যে শব্দগুলি দায়ী সেগুলি চিহ্নিত করুন।</translation>
    </message>
    <message>
        <source>Write a sentence.</source>
        <translation>একটি বাক্য লিখুন।</translation>
    </message>
    <message>
        <source>Your premise</source>
        <translation>আপনার আশ্রয়বাক্য</translation>
    </message>
    <message>
        <source>Your hypothesis</source>
        <translation>আপনার অনুমানবাক্য</translation>
    </message>
    <message>
        <source>The words: %1</source>
        <translation>শব্দগুলি: %1</translation>
    </message>
    <message>
        <source>Subsume&apos;s answer, which is not certain: %1</source>
        <translation>Subsume-এর উত্তর, যা নিশ্চিত নয়: %1</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>যাচাই</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%2টির %1টি হয়েছে</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>ঠিক।</translation>
    </message>
    <message>
        <source>Not quite.</source>
        <translation>পুরোপুরি নয়।</translation>
    </message>
    <message>
        <source>Answer first.</source>
        <translation>আগে উত্তর দিন।</translation>
    </message>
    <message>
        <source>This page cannot judge that answer, which may well be right.</source>
        <translation>এই পাতা উত্তরটি বিচার করতে পারে না; এটি ঠিকও হতে পারে।</translation>
    </message>
    <message>
        <source>Type your name first.</source>
        <translation>আগে আপনার নাম লিখুন।</translation>
    </message>
    <message>
        <source>Saved as %1. Hand that file in.</source>
        <translation>%1 নামে সংরক্ষিত। ফাইলটি জমা দিন।</translation>
    </message>
    <message>
        <source>This browser keeps no progress. Save your answers before you close the page.</source>
        <translation>এই ব্রাউজার অগ্রগতি মনে রাখে না। পাতা বন্ধ করার আগে উত্তর সংরক্ষণ করুন।</translation>
    </message>
    <message>
        <source>Delete the name and all answers on this page?</source>
        <translation>এই পাতার নাম ও সব উত্তর মুছবেন?</translation>
    </message>
    <message>
        <source>this lesson has no pair to ask about</source>
        <translation>এই পাঠে প্রশ্ন করার মতো কোনো জোড়া নেই</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>আপনার নাম</translation>
    </message>
    <message>
        <source>Save my answers</source>
        <translation>উত্তর সংরক্ষণ</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>নতুন করে শুরু</translation>
    </message>
    <message>
        <source>Does the hypothesis follow from the premises?</source>
        <translation>অনুমানবাক্য কি আশ্রয়বাক্যগুলি থেকে অনুসৃত হয়?</translation>
    </message>
    <message>
        <source>The word %1 is in neither sentence, so nobody can mark it.</source>
        <translation>%1 শব্দটি কোনো বাক্যেই নেই, তাই কেউ এটি চিহ্নিত করতে পারবে না।</translation>
    </message>
    <message>
        <source>Subsume finds only one reading here, so the graphs are shown instead.</source>
        <translation>Subsume এখানে একটিই পাঠ পায়, তাই বদলে গ্রাফ দেখানো হয়।</translation>
    </message>
    <message>
        <source>Subsume has no counter-example here, so the graphs are shown instead.</source>
        <translation>Subsume-এর কাছে এখানে প্রতি-উদাহরণ নেই, তাই বদলে গ্রাফ দেখানো হয়।</translation>
    </message>
    <message>
        <source>Only Cover has boxes, so the graphs are shown instead.</source>
        <translation>বাক্স শুধু Cover-এর আছে, তাই বদলে গ্রাফ দেখানো হয়।</translation>
    </message>
    <message>
        <source>The class is asked for, but your answer is a verdict.</source>
        <translation>শ্রেণি জানতে চাওয়া হয়েছে, কিন্তু আপনার উত্তর একটি রায়।</translation>
    </message>
    <message>
        <source>“Show:” takes one of %1, not %2</source>
        <translation>“Show:” %1-এর একটি নেয়, %2 নয়</translation>
    </message>
    <message>
        <source>this step has no premise</source>
        <translation>এই ধাপে আশ্রয়বাক্য নেই</translation>
    </message>
    <message>
        <source>this step has no hypothesis</source>
        <translation>এই ধাপে অনুমানবাক্য নেই</translation>
    </message>
    <message>
        <source>this was saved from the practice page, which shows the answers</source>
        <translation>এটি অনুশীলনের পাতা থেকে সংরক্ষিত, যা উত্তর দেখায়</translation>
    </message>
    <message>
        <source>this has the same name as %1, and other answers; both are marked</source>
        <translation>এতে %1-এর মতো একই নাম, কিন্তু অন্য উত্তর; দুটিই মূল্যায়ন করা হলো</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>শিক্ষার্থী</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>নম্বর</translation>
    </message>
    <message>
        <source>To decide</source>
        <translation>বাকি</translation>
    </message>
    <message>
        <source>The commonest wrong answers</source>
        <translation>সবচেয়ে সাধারণ ভুল উত্তর</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>প্রশ্ন</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>শিক্ষার্থী</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>উত্তর</translation>
    </message>
    <message>
        <source>The page offers no such choice.</source>
        <translation>পাতায় এমন কোনো বিকল্প নেই।</translation>
    </message>
    <message>
        <source>The step has no answer of yours, and Subsume&apos;s, %1, is not certain.</source>
        <translation>ধাপটিতে আপনার উত্তর নেই, আর Subsume-এর উত্তর, %1, নিশ্চিত নয়।</translation>
    </message>
    <message>
        <source>Not all of the step&apos;s words are in its sentences.</source>
        <translation>ধাপটির সব শব্দ তার বাক্যে নেই।</translation>
    </message>
    <message>
        <source>It is your own solution.</source>
        <translation>এটি আপনার নিজের সমাধান।</translation>
    </message>
    <message>
        <source>No word was changed.</source>
        <translation>কোনো শব্দ বদলানো হয়নি।</translation>
    </message>
    <message>
        <source>Subsume does not know the word %1.</source>
        <translation>Subsume %1 শব্দটি চেনে না।</translation>
    </message>
    <message>
        <source>Cover&apos;s verdict: %1.</source>
        <translation>Cover-এর রায়: %1।</translation>
    </message>
    <message>
        <source>Cover is not certain.</source>
        <translation>Cover নিশ্চিত নয়।</translation>
    </message>
    <message>
        <source>The student&apos;s page did not have this question. Has the step changed since?</source>
        <translation>শিক্ষার্থীর পাতায় এই প্রশ্ন ছিল না। ধাপটি কি পরে বদলেছে?</translation>
    </message>
    <message>
        <source>No answer.</source>
        <translation>উত্তর নেই।</translation>
    </message>
    <message>
        <source>The page cannot have saved this answer.</source>
        <translation>পাতাটি এই উত্তর সংরক্ষণ করে থাকতে পারে না।</translation>
    </message>
    <message>
        <source>Which words decide whether the hypothesis follows?</source>
        <translation>কোন শব্দগুলি ঠিক করে অনুমানবাক্য অনুসৃত হয় কি না?</translation>
    </message>
    <message>
        <source>question %1 is left out: Subsume is not certain, so it needs your answer</source>
        <translation>প্রশ্ন %1 বাদ গেল: Subsume নিশ্চিত নয়, তাই আপনার উত্তর দরকার</translation>
    </message>
    <message>
        <source>question %1 is left out: it needs one to ten words of its sentences</source>
        <translation>প্রশ্ন %1 বাদ গেল: এর বাক্যের এক থেকে দশটি শব্দ দরকার</translation>
    </message>
    <message>
        <source>this lesson has no closed question with a certain answer</source>
        <translation>এই পাঠে নিশ্চিত উত্তরসহ কোনো বদ্ধ প্রশ্ন নেই</translation>
    </message>
    <message>
        <source>your own marks cannot be read. Mend this file, or move it away to begin afresh</source>
        <translation>আপনার দেওয়া নম্বর পড়া যাচ্ছে না। ফাইলটি ঠিক করুন, অথবা নতুন করে শুরু করতে সরিয়ে দিন</translation>
    </message>
    <message>
        <source>%1 words</source>
        <translation>%1 শব্দ</translation>
    </message>
    <message>
        <source>The premise can be true while the hypothesis is false</source>
        <translation>আশ্রয়বাক্য সত্য হয়েও অনুমানবাক্য মিথ্যা হতে পারে</translation>
    </message>
    <message>
        <source>What the sentences mean</source>
        <translation>বাক্যগুলির অর্থ</translation>
    </message>
    <message>
        <source>Premise %1</source>
        <translation>আশ্রয়বাক্য %1</translation>
    </message>
    <message>
        <source>%1 is no prediction. Write a label&apos;s name, the probability of entailment, or JSON with a probability for each label&apos;s name</source>
        <translation>%1 কোনো পূর্বানুমান নয়। লেবেলের নাম, অনুসিদ্ধান্তের সম্ভাবনা, অথবা প্রতিটি লেবেলের নামের সম্ভাবনাসহ JSON লিখুন</translation>
    </message>
    <message>
        <source>no prediction for pair %1 came within %2 s. The program must write and flush one after each line that it reads</source>
        <translation>জোড়া %1-এর পূর্বানুমান %2 সেকেন্ডে আসেনি। প্রতিটি লাইন পড়ার পর প্রোগ্রামকে একটি লিখে ফ্লাশ করতে হবে</translation>
    </message>
    <message>
        <source>your own model&apos;s answers</source>
        <translation>আপনার নিজের মডেলের উত্তর</translation>
    </message>
    <message>
        <source>the program cannot be started: %1</source>
        <translation>প্রোগ্রামটি চালু করা যাচ্ছে না: %1</translation>
    </message>
    <message>
        <source>the program&apos;s answer does not end</source>
        <translation>প্রোগ্রামের উত্তর শেষ হচ্ছে না</translation>
    </message>
    <message>
        <source>the program ended with status %1 at %2</source>
        <translation>প্রোগ্রামটি %2-এ এসে %1 স্ট্যাটাসে থেমে গেছে</translation>
    </message>
    <message>
        <source>the program does not answer. It must write and flush an answer after each line that it reads</source>
        <translation>প্রোগ্রামটি উত্তর দিচ্ছে না। প্রতিটি লাইন পড়ার পর একে একটি উত্তর লিখে ফ্লাশ করতে হবে</translation>
    </message>
    <message>
        <source>A more general word</source>
        <translation>বেশি সাধারণ শব্দ</translation>
    </message>
    <message>
        <source>A more specific word</source>
        <translation>বেশি নির্দিষ্ট শব্দ</translation>
    </message>
    <message>
        <source>An opposite word</source>
        <translation>বিপরীত শব্দ</translation>
    </message>
    <message>
        <source>A modifier added</source>
        <translation>বিশেষক যোগ</translation>
    </message>
    <message>
        <source>A modifier dropped</source>
        <translation>বিশেষক বাদ</translation>
    </message>
    <message>
        <source>Negation added or removed</source>
        <translation>নঞর্থকতা যোগ বা বাদ</translation>
    </message>
    <message>
        <source>Another quantifier</source>
        <translation>অন্য পরিমাণক</translation>
    </message>
    <message>
        <source>Arguments swapped</source>
        <translation>কারক অদলবদল</translation>
    </message>
    <message>
        <source>Active for passive, or the reverse</source>
        <translation>কর্তৃবাচ্য ও কর্মবাচ্যের অদলবদল</translation>
    </message>
    <message>
        <source>Variations kept: %1, of %2 edits tried. Cover labelled them.</source>
        <translation>রাখা রূপভেদ: %1, চেষ্টা করা %2টি পরিবর্তনের মধ্যে। লেবেল দিয়েছে Cover।</translation>
    </message>
    <message>
        <source>Pairs left alone, as Cover does not give them their gold label: %1.</source>
        <translation>Cover আদর্শ লেবেল দেয় না বলে বাদ রাখা জোড়া: %1।</translation>
    </message>
    <message>
        <source>% expected</source>
        <translation>% প্রত্যাশিত</translation>
    </message>
    <message>
        <source>The baseline is no better than the commonest label, so that subset means little.</source>
        <translation>ভিত্তিরেখা সবচেয়ে সাধারণ লেবেলের চেয়ে ভালো নয়, তাই এই উপসেটের গুরুত্ব কম।</translation>
    </message>
    <message>
        <source>these answers are for another lesson, or another version: %1</source>
        <translation>এই উত্তরগুলি অন্য পাঠের, বা অন্য সংস্করণের: %1</translation>
    </message>
    <message>
        <source>Cover finds the pair neutral, but may miss what %1 conveys.</source>
        <translation>Cover জোড়াটিকে নিরপেক্ষ মনে করে, কিন্তু %1 যা বোঝায় তা হয়তো ধরতে পারছে না।</translation>
    </message>
    <message>
        <source>No graph yet. In Explore, type a sentence or click Parse.</source>
        <translation>এখনও গ্রাফ নেই। অন্বেষণে একটি বাক্য লিখুন, বা পার্স করুন।</translation>
    </message>
</context>
<context>
    <name>subsume::AgreementTab</name>
    <message>
        <source>List the disagreements</source>
        <translation>অমিলের তালিকা</translation>
    </message>
    <message>
        <source>against</source>
        <translation>বনাম</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>মতৈক্য</translation>
    </message>
    <message>
        <source>Agreement needs two people&apos;s labels. Type a name above, and label pairs with the keys 1 to 4.</source>
        <translation>মতৈক্য মাপতে দুজনের লেবেল লাগে। ওপরে নাম লিখে 1 থেকে 4 কী দিয়ে জোড়ায় লেবেল দিন।</translation>
    </message>
</context>
<context>
    <name>subsume::AlphaPanel</name>
    <message>
        <source>AUC against α</source>
        <translation>α-র সাপেক্ষে AUC</translation>
    </message>
    <message>
        <source>The AUC needs both entailed and non-entailed pairs.</source>
        <translation>AUC-এর জন্য অনুসৃত ও অননুসৃত, দুই রকম জোড়াই লাগে।</translation>
    </message>
    <message>
        <source>The hybrid needs scores from both %1 and %2.</source>
        <translation>সংকরের জন্য %1 ও %2 দুটিরই স্কোর লাগে।</translation>
    </message>
    <message>
        <source>Best α, tuned on this data: %1 (AUC %2)</source>
        <translation>এই ডেটায় বাছা সেরা α: %1 (AUC %2)</translation>
    </message>
</context>
<context>
    <name>subsume::AnalysisTab</name>
    <message>
        <source>Working…</source>
        <translation>কাজ চলছে…</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>আবার শুরু</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>থামানো হয়েছে।</translation>
    </message>
</context>
<context>
    <name>subsume::AnnotationPanel</name>
    <message>
        <source>disputed</source>
        <translation>বিতর্কিত</translation>
    </message>
    <message>
        <source>Gold label</source>
        <translation>আদর্শ লেবেল</translation>
    </message>
    <message>
        <source>You doubt the gold label. Evaluate shows the results with and without such pairs.</source>
        <translation>আদর্শ লেবেল নিয়ে আপনার সন্দেহ আছে। মূল্যায়নে এমন জোড়াসহ ও ছাড়া ফল দেখা যায়।</translation>
    </message>
    <message>
        <source>separated by commas</source>
        <translation>কমা দিয়ে আলাদা</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>আদর্শ</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>ট্যাগ</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>টীকা</translation>
    </message>
</context>
<context>
    <name>subsume::ArgumentTab</name>
    <message>
        <source>Only Cover reads the sentences as logic.</source>
        <translation>কেবল Cover বাক্যগুলিকে যুক্তি হিসেবে পড়ে।</translation>
    </message>
    <message>
        <source>Show Cover&apos;s proof</source>
        <translation>Cover-এর প্রমাণ দেখান</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>কাজ চলছে…</translation>
    </message>
    <message>
        <source>Type a premise and a hypothesis above.</source>
        <translation>উপরে একটি আশ্রয়বাক্য ও একটি অনুমানবাক্য লিখুন।</translation>
    </message>
</context>
<context>
    <name>subsume::ArrowDiagram</name>
    <message>
        <source>Which entail which</source>
        <translation>কোনটি থেকে কোনটি</translation>
    </message>
</context>
<context>
    <name>subsume::ArtefactsTab</name>
    <message>
        <source>Fitting the hypothesis-only baseline</source>
        <translation>শুধু-অনুমানবাক্য ভিত্তিরেখা শেখানো হচ্ছে</translation>
    </message>
    <message>
        <source>Evaluate the hard subset</source>
        <translation>কঠিন উপসেট মূল্যায়ন করুন</translation>
    </message>
    <message>
        <source>The baseline is naive Bayes on words and pairs of words, cross-validated in ten folds.</source>
        <translation>ভিত্তিরেখাটি শব্দ ও শব্দযুগলের ওপর নাইভ বেইজ, দশ ভাগে ক্রস-যাচাই করা।</translation>
    </message>
</context>
<context>
    <name>subsume::Autosaver</name>
    <message>
        <source>%1. Your latest changes are not saved yet: File &gt; Save project as writes them all.</source>
        <translation>%1। আপনার শেষ পরিবর্তনগুলো এখনো সংরক্ষিত হয়নি: ফাইল &gt; নতুন নামে প্রকল্প সংরক্ষণ সবগুলো লিখে রাখে।</translation>
    </message>
</context>
<context>
    <name>subsume::BaselineChooser</name>
    <message>
        <source>Baseline</source>
        <translation>ভিত্তিরেখা</translation>
    </message>
</context>
<context>
    <name>subsume::ClassesTab</name>
    <message>
        <source>%1 gives scores but no verdicts. Choose CoverP or NLI, or import labels or three probabilities under Data &gt; Import predictions.</source>
        <translation>%1 স্কোর দেয়, রায় দেয় না। CoverP বা NLI বেছে নিন, অথবা ডেটা &gt; পূর্বাভাস আমদানি থেকে লেবেল বা তিনটি সম্ভাবনা আনুন।</translation>
    </message>
</context>
<context>
    <name>subsume::ClassifiersTab</name>
    <message>
        <source>all who agree</source>
        <translation>যেখানে সবাই একমত</translation>
    </message>
    <message>
        <source>Save model…</source>
        <translation>মডেল সংরক্ষণ…</translation>
    </message>
    <message>
        <source>Train the chosen cell&apos;s classifier on all labelled pairs, and save it.</source>
        <translation>নির্বাচিত ঘরের শ্রেণিকারককে সব লেবেলযুক্ত জোড়ায় প্রশিক্ষণ দিয়ে সংরক্ষণ করুন।</translation>
    </message>
    <message>
        <source>Cross-validate</source>
        <translation>ক্রস-যাচাই</translation>
    </message>
    <message>
        <source>Use a saved model…</source>
        <translation>সংরক্ষিত মডেল ব্যবহার…</translation>
    </message>
    <message>
        <source>Export features…</source>
        <translation>বৈশিষ্ট্য রপ্তানি…</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>আদর্শ</translation>
    </message>
    <message>
        <source>Save model</source>
        <translation>মডেল সংরক্ষণ</translation>
    </message>
    <message>
        <source>Use a saved model</source>
        <translation>সংরক্ষিত মডেল ব্যবহার</translation>
    </message>
    <message>
        <source>Export features</source>
        <translation>বৈশিষ্ট্য রপ্তানি</translation>
    </message>
    <message>
        <source>Partial entailment: F scores</source>
        <translation>আংশিক অনুসিদ্ধান্ত: F স্কোর</translation>
    </message>
    <message>
        <source>Partial entailment: confusion matrix</source>
        <translation>আংশিক অনুসিদ্ধান্ত: কনফিউশন ম্যাট্রিক্স</translation>
    </message>
    <message>
        <source>Cross-validate trains four classifiers on the labelled pairs, with ever more features.</source>
        <translation>ক্রস-যাচাই ক্রমশ বেশি বৈশিষ্ট্য নিয়ে লেবেলযুক্ত জোড়ায় চারটি শ্রেণিকারককে প্রশিক্ষণ দেয়।</translation>
    </message>
    <message>
        <source>⚠ No pair has a class yet. Label pairs with the keys 1 to 4, or open the examples.</source>
        <translation>⚠ এখনো কোনো জোড়ার শ্রেণি নেই। 1 থেকে 4 কী দিয়ে লেবেল দিন, অথবা উদাহরণ খুলুন।</translation>
    </message>
    <message>
        <source>Cross-validating</source>
        <translation>ক্রস-যাচাই চলছে</translation>
    </message>
    <message>
        <source>Click a figure for its confusion matrix.</source>
        <translation>কনফিউশন ম্যাট্রিক্স দেখতে সংখ্যায় ক্লিক করুন।</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>প্রশিক্ষণ চলছে</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 সংরক্ষিত</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 পড়া হচ্ছে</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>শ্রেণি</translation>
    </message>
</context>
<context>
    <name>subsume::ColumnChooser</name>
    <message>
        <source>Direction</source>
        <translation>দিক</translation>
    </message>
    <message>
        <source>By logic</source>
        <translation>যুক্তি দিয়ে</translation>
    </message>
    <message>
        <source>By the graphs</source>
        <translation>গ্রাফ দিয়ে</translation>
    </message>
    <message>
        <source>By the words</source>
        <translation>শব্দ দিয়ে</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>মিশ্র</translation>
    </message>
    <message>
        <source>A mix of two scores, weighted by α.</source>
        <translation>α দিয়ে ওজন করা দুটি স্কোরের মিশ্রণ।</translation>
    </message>
    <message>
        <source>Imported scores</source>
        <translation>আমদানি করা স্কোর</translation>
    </message>
</context>
<context>
    <name>subsume::CompareTab</name>
    <message>
        <source>Compare the selected metric with</source>
        <translation>নির্বাচিত মেট্রিকের তুলনা যার সঙ্গে</translation>
    </message>
</context>
<context>
    <name>subsume::ConditionDialog</name>
    <message>
        <source>Add a condition</source>
        <translation>শর্ত যোগ করুন</translation>
    </message>
    <message>
        <source>&amp;Filter by</source>
        <translation>ছাঁকার ভিত্তি</translation>
    </message>
    <message>
        <source>&amp;Column</source>
        <translation>কলাম</translation>
    </message>
    <message>
        <source>&amp;Value</source>
        <translation>মান</translation>
    </message>
    <message>
        <source>F&amp;rom</source>
        <translation>সর্বনিম্ন</translation>
    </message>
    <message>
        <source>&amp;To</source>
        <translation>সর্বোচ্চ</translation>
    </message>
    <message>
        <source>&amp;In</source>
        <translation>কোথায়</translation>
    </message>
    <message>
        <source>&amp;Leave these pairs out instead</source>
        <translation>বরং এই জোড়াগুলো বাদ দিন</translation>
    </message>
    <message>
        <source>text</source>
        <translation>লেখা</translation>
    </message>
    <message>
        <source>gold label</source>
        <translation>আদর্শ লেবেল</translation>
    </message>
    <message>
        <source>score</source>
        <translation>স্কোর</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>ট্যাগ</translation>
    </message>
    <message>
        <source>a column of the file</source>
        <translation>ফাইলের একটি কলাম</translation>
    </message>
    <message>
        <source>graph pattern</source>
        <translation>গ্রাফের ছাঁচ</translation>
    </message>
    <message>
        <source>edited pairs</source>
        <translation>সম্পাদিত জোড়া</translation>
    </message>
    <message>
        <source>disputed gold labels</source>
        <translation>বিতর্কিত আদর্শ লেবেল</translation>
    </message>
    <message>
        <source>either side</source>
        <translation>যেকোনো পক্ষ</translation>
    </message>
    <message>
        <source>the premise</source>
        <translation>আশ্রয়বাক্য</translation>
    </message>
    <message>
        <source>the hypothesis</source>
        <translation>অনুমানবাক্য</translation>
    </message>
    <message>
        <source>Leave the value empty to filter by a range of numbers.</source>
        <translation>সংখ্যার পরিসর দিয়ে ছাঁকতে মানের ঘর ফাঁকা রাখুন।</translation>
    </message>
    <message>
        <source>PENMAN in which * stands for anything. A concept with no sense number matches every sense.</source>
        <translation>এই PENMAN-এ * মানে যেকোনো কিছু। অর্থসংখ্যা ছাড়া ধারণা সব অর্থের সঙ্গে মেলে।</translation>
    </message>
    <message>
        <source>This data set has no further columns.</source>
        <translation>এই ডেটাসেটে আর কোনো কলাম নেই।</translation>
    </message>
    <message>
        <source>No pair has a tag yet.</source>
        <translation>এখনো কোনো জোড়ায় ট্যাগ নেই।</translation>
    </message>
    <message>
        <source>Type the text to look for.</source>
        <translation>যা খুঁজছেন তা লিখুন।</translation>
    </message>
    <message>
        <source>The range ends before it starts.</source>
        <translation>পরিসরের শেষ তার শুরুর আগে।</translation>
    </message>
</context>
<context>
    <name>subsume::ControlBar</name>
    <message>
        <source>Controls</source>
        <translation>নিয়ন্ত্রণ</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>মেট্রিক</translation>
    </message>
    <message>
        <source>⇄ S&amp;wap</source>
        <translation>⇄ উল্টান</translation>
    </message>
    <message>
        <source>The hybrid&apos;s text part</source>
        <translation>সংকরের লেখা-অংশ</translation>
    </message>
    <message>
        <source>The hybrid&apos;s graph part</source>
        <translation>সংকরের গ্রাফ-অংশ</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>অন্বেষণ</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>মূল্যায়ন</translation>
    </message>
    <message>
        <source>Partial</source>
        <translation>আংশিক</translation>
    </message>
    <message>
        <source>The four classes of partial entailment</source>
        <translation>আংশিক অনুসিদ্ধান্তের চার শ্রেণি</translation>
    </message>
    <message>
        <source>Teach</source>
        <translation>পাঠদান</translation>
    </message>
    <message>
        <source>Look at this pair the other way round. The data does not change.</source>
        <translation>জোড়াটি উল্টো দিক থেকে দেখুন। ডেটা বদলায় না।</translation>
    </message>
    <message>
        <source>α</source>
        <translation>α</translation>
    </message>
    <message>
        <source>&amp;Metric</source>
        <translation>মেট্রিক</translation>
    </message>
    <message>
        <source>α = %1</source>
        <translation>α = %1</translation>
    </message>
    <message>
        <source>At α = 0</source>
        <translation>α = 0 হলে</translation>
    </message>
    <message>
        <source>At α = 1</source>
        <translation>α = 1 হলে</translation>
    </message>
    <message>
        <source>Hy&amp;brid…</source>
        <translation>হাইব্রিড…</translation>
    </message>
    <message>
        <source>Choose the two scores that the hybrid mixes.</source>
        <translation>হাইব্রিড যে দুটি স্কোর মেশায় তা বেছে নিন।</translation>
    </message>
</context>
<context>
    <name>subsume::CounterExampleTab</name>
    <message>
        <source>What is so in the counter-example</source>
        <translation>বিপরীত উদাহরণে যা সত্য</translation>
    </message>
    <message>
        <source>Here the premise is true and the hypothesis false:</source>
        <translation>এখানে আশ্রয়বাক্য সত্য আর অনুমানবাক্য মিথ্যা:</translation>
    </message>
    <message>
        <source>The hypothesis follows, so there is no counter-example.</source>
        <translation>অনুমানবাক্যটি অনুসরণ করে, তাই বিপরীত উদাহরণ নেই।</translation>
    </message>
    <message>
        <source>The two contradict each other, so any situation that makes the premise true is a counter-example.</source>
        <translation>দুটি পরস্পরবিরোধী, তাই আশ্রয়বাক্য সত্য এমন যেকোনো পরিস্থিতিই বিপরীত উদাহরণ।</translation>
    </message>
    <message>
        <source>No counter-example was found that could be trusted.</source>
        <translation>নির্ভরযোগ্য কোনো বিপরীত উদাহরণ মেলেনি।</translation>
    </message>
</context>
<context>
    <name>subsume::DoubtfulLabelsTab</name>
    <message>
        <source>Checking the gold labels</source>
        <translation>আদর্শ লেবেল যাচাই হচ্ছে</translation>
    </message>
    <message>
        <source>Click a pair, and read its proof in Explore (Ctrl+1). Ctrl+D marks its gold label as disputed.</source>
        <translation>একটি জোড়ায় ক্লিক করে Ctrl+1 দিয়ে তার প্রমাণ পড়ুন। Ctrl+D তার আদর্শ লেবেলকে বিতর্কিত বলে চিহ্নিত করে।</translation>
    </message>
</context>
<context>
    <name>subsume::EditBanner</name>
    <message>
        <source>Show original</source>
        <translation>মূলটি দেখান</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>আগের মতো করুন</translation>
    </message>
    <message>
        <source>Remove pair</source>
        <translation>জোড়া সরান</translation>
    </message>
    <message>
        <source>Give the repaired graph to every pair that has the same sentence, in one step that can be undone.</source>
        <translation>একই বাক্যের সব জোড়ায় সংশোধিত গ্রাফটি দিন; এক ধাপেই তা ফেরানো যায়।</translation>
    </message>
    <message>
        <source>Pair %1</source>
        <translation>জোড়া %1</translation>
    </message>
    <message>
        <source>Pair %1, swapped: the gold label does not hold this way round</source>
        <translation>জোড়া %1, উল্টানো: এই দিকে আদর্শ লেবেল খাটে না</translation>
    </message>
    <message>
        <source>Pair %1, edited</source>
        <translation>জোড়া %1, সম্পাদিত</translation>
    </message>
    <message>
        <source>Apply to same sentence (%1)</source>
        <translation>একই বাক্যে প্রয়োগ (%1)</translation>
    </message>
</context>
<context>
    <name>subsume::EvaluatePage</name>
    <message>
        <source>Pairs</source>
        <translation>জোড়া</translation>
    </message>
    <message>
        <source>Only filtered pairs</source>
        <translation>শুধু ছাঁকা জোড়া</translation>
    </message>
    <message>
        <source>Without disputed pairs</source>
        <translation>বিতর্কিত জোড়া বাদে</translation>
    </message>
    <message>
        <source>Ties in file order</source>
        <translation>সমান স্কোরে ফাইলের ক্রম</translation>
    </message>
    <message>
        <source>Mean of all data sets</source>
        <translation>সব ডেটাসেটের গড়</translation>
    </message>
    <message>
        <source>Evaluate only the pairs in the list.</source>
        <translation>শুধু তালিকার জোড়াগুলো মূল্যায়ন করুন।</translation>
    </message>
    <message>
        <source>Take tied pairs in the file&apos;s order, as the paper does, instead of the mean over all orders.</source>
        <translation>সব ক্রমের গড় না নিয়ে, প্রবন্ধের মতো সমান স্কোরের জোড়াগুলো ফাইলের ক্রমে নিন।</translation>
    </message>
    <message>
        <source>AUC × 100</source>
        <translation>AUC × 100</translation>
    </message>
    <message>
        <source>The chance that an entailed pair scores above one that is not. Tick a metric to draw its curve.</source>
        <translation>অনুসৃত জোড়ার স্কোর অন্য জোড়ার চেয়ে বেশি হওয়ার সম্ভাবনা। রেখা আঁকতে মেট্রিকে টিক দিন।</translation>
    </message>
    <message>
        <source>Entailed pairs among the top p% by score</source>
        <translation>স্কোরে শীর্ষ p%-এর মধ্যে অনুসৃত জোড়া</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>প্রিসিশন</translation>
    </message>
    <message>
        <source>AUC table</source>
        <translation>AUC সারণি</translation>
    </message>
    <message>
        <source>Precision table</source>
        <translation>প্রিসিশন সারণি</translation>
    </message>
    <message>
        <source>Slices</source>
        <translation>খণ্ড</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>তুলনা</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>তুলনা</translation>
    </message>
    <message>
        <source>Three classes</source>
        <translation>তিন শ্রেণি</translation>
    </message>
    <message>
        <source>Cover&apos;s errors</source>
        <translation>Cover-এর ভুল</translation>
    </message>
    <message>
        <source>Subset</source>
        <translation>উপসেট</translation>
    </message>
    <message>
        <source>This shows how the AUC changes on part of the data. Filter the list and tick “Only filtered pairs”, mark pairs as disputed, or use Data &gt; Evaluate a subset.</source>
        <translation>ডেটার একাংশে AUC কীভাবে বদলায় তা এখানে দেখা যায়। তালিকা ছেঁকে “শুধু ছাঁকা জোড়া”-য় টিক দিন, জোড়াকে বিতর্কিত চিহ্নিত করুন, অথবা ডেটা &gt; উপসেট মূল্যায়ন ব্যবহার করুন।</translation>
    </message>
    <message>
        <source>Evaluating…</source>
        <translation>মূল্যায়ন চলছে…</translation>
    </message>
    <message>
        <source>The filter cannot be applied.</source>
        <translation>ছাঁকনিটি প্রয়োগ করা যাচ্ছে না।</translation>
    </message>
    <message>
        <source>%1: %2 pairs, %3 entailed</source>
        <translation>%1: %2 জোড়া, %3টি অনুসৃত</translation>
    </message>
    <message>
        <source>; %1 edited</source>
        <translation>; %1টি সম্পাদিত</translation>
    </message>
    <message>
        <source>; %1 unlabelled and left out</source>
        <translation>; লেবেলহীন %1টি বাদ</translation>
    </message>
    <message>
        <source>; %1 have no %2 score</source>
        <translation>; %1টির %2 স্কোর নেই</translation>
    </message>
    <message>
        <source>No pair passes the filter. Untick “Only filtered pairs” to evaluate them all.</source>
        <translation>কোনো জোড়া ছাঁকনি পেরোয়নি। সব মূল্যায়ন করতে “শুধু ছাঁকা জোড়া”-র টিক তুলে দিন।</translation>
    </message>
    <message>
        <source>Evaluation compares scores with gold labels, and these pairs have none.</source>
        <translation>মূল্যায়নে স্কোরকে আদর্শ লেবেলের সঙ্গে মেলানো হয়, কিন্তু এই জোড়াগুলোর লেবেল নেই।</translation>
    </message>
    <message>
        <source>Open a labelled corpus…</source>
        <translation>লেবেলযুক্ত কর্পাস খুলুন…</translation>
    </message>
    <message>
        <source>top %1% by %2: ≥ %3, where %4 tie</source>
        <translation>%2 অনুযায়ী শীর্ষ %1%: ≥ %3, যেখানে %4টি সমান</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>চিত্র</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>পর্যবেক্ষণ</translation>
    </message>
    <message>
        <source>Profile</source>
        <translation>প্রোফাইল</translation>
    </message>
    <message>
        <source>Artefacts</source>
        <translation>কৃত্রিম সংকেত</translation>
    </message>
    <message>
        <source>Doubtful labels</source>
        <translation>সন্দেহজনক লেবেল</translation>
    </message>
</context>
<context>
    <name>subsume::ExplorePage</name>
    <message>
        <source>&amp;Graphs</source>
        <translation>গ্রাফ</translation>
    </message>
    <message>
        <source>Matri&amp;x</source>
        <translation>ম্যাট্রিক্স</translation>
    </message>
    <message>
        <source>Every part of the hypothesis against every part of the premise</source>
        <translation>অনুমানবাক্যের প্রতিটি অংশ বনাম আশ্রয়বাক্যের প্রতিটি অংশ</translation>
    </message>
    <message>
        <source>Aligned pair</source>
        <translation>মেলানো জোড়া</translation>
    </message>
    <message>
        <source>the pair has not been scored yet</source>
        <translation>জোড়াটি এখনো স্কোর করা হয়নি</translation>
    </message>
    <message>
        <source>AMR&apos;s labels</source>
        <translation>AMR-এর লেবেল</translation>
    </message>
    <message>
        <source>Word links…</source>
        <translation>শব্দের সংযোগ…</translation>
    </message>
    <message>
        <source>&amp;Logic</source>
        <translation>যুক্তি</translation>
    </message>
    <message>
        <source>&amp;Counter-example</source>
        <translation>বিপরীত উদাহরণ</translation>
    </message>
    <message>
        <source>All metrics</source>
        <translation>সব মেট্রিক</translation>
    </message>
    <message>
        <source>Choose reading</source>
        <translation>পাঠ বাছাই</translation>
    </message>
    <message>
        <source>Draw every node and role as it is written in PENMAN.</source>
        <translation>প্রতিটি নোড ও ভূমিকা PENMAN-এ যেমন লেখা তেমন আঁকুন।</translation>
    </message>
    <message>
        <source>See how WordNet links two words of this pair, reject the link, or add your own.</source>
        <translation>WordNet এই জোড়ার দুটি শব্দকে কীভাবে যুক্ত করে দেখুন, সংযোগ বাতিল করুন, বা নিজের সংযোগ দিন।</translation>
    </message>
    <message>
        <source>Figure…</source>
        <translation>চিত্র…</translation>
    </message>
    <message>
        <source>A figure or LaTeX of this pair, for a paper or a handout.</source>
        <translation>প্রবন্ধ বা হ্যান্ডআউটের জন্য এই জোড়ার চিত্র বা LaTeX।</translation>
    </message>
    <message>
        <source>&amp;Readings</source>
        <translation>পাঠভেদ</translation>
    </message>
    <message>
        <source>Gold, &amp;notes</source>
        <translation>আদর্শ, টীকা</translation>
    </message>
</context>
<context>
    <name>subsume::Exporter</name>
    <message>
        <source>the file&apos;s name must end in one of: .%1</source>
        <translation>ফাইলের নামের শেষে এদের একটি চাই: .%1</translation>
    </message>
    <message>
        <source>&amp;Copy figure</source>
        <translation>চিত্র কপি করুন</translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation>কপি হয়েছে: %1</translation>
    </message>
    <message>
        <source>&amp;Save figure as…</source>
        <translation>চিত্র সংরক্ষণ…</translation>
    </message>
    <message>
        <source>PDF (*.pdf)</source>
        <translation>PDF (*.pdf)</translation>
    </message>
    <message>
        <source>SVG (*.svg)</source>
        <translation>SVG (*.svg)</translation>
    </message>
    <message>
        <source>PNG (*.png)</source>
        <translation>PNG (*.png)</translation>
    </message>
    <message>
        <source>&amp;Copy for a spreadsheet</source>
        <translation>স্প্রেডশিটের জন্য কপি</translation>
    </message>
    <message>
        <source>Copy as &amp;Markdown</source>
        <translation>Markdown হিসেবে কপি</translation>
    </message>
    <message>
        <source>Copy as &amp;LaTeX</source>
        <translation>LaTeX হিসেবে কপি</translation>
    </message>
    <message>
        <source>&amp;Save table as…</source>
        <translation>সারণি সংরক্ষণ…</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>LaTeX (*.tex)</source>
        <translation>LaTeX (*.tex)</translation>
    </message>
    <message>
        <source>Exported to %1</source>
        <translation>%1-এ রপ্তানি হয়েছে</translation>
    </message>
    <message>
        <source>pairs</source>
        <translation>জোড়া</translation>
    </message>
    <message>
        <source>JSON lines (*.jsonl)</source>
        <translation>JSON লাইন (*.jsonl)</translation>
    </message>
    <message>
        <source>PENMAN (*.amr)</source>
        <translation>PENMAN (*.amr)</translation>
    </message>
    <message>
        <source>&amp;Listed pairs…</source>
        <translation>তালিকার জোড়া…</translation>
    </message>
    <message>
        <source>&amp;Edited pairs, to score again…</source>
        <translation>সম্পাদিত জোড়া, আবার স্কোরের জন্য…</translation>
    </message>
    <message>
        <source>HTML &amp;report…</source>
        <translation>HTML প্রতিবেদন…</translation>
    </message>
    <message>
        <source>report</source>
        <translation>প্রতিবেদন</translation>
    </message>
    <message>
        <source>HTML (*.html)</source>
        <translation>HTML (*.html)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>রপ্তানি</translation>
    </message>
    <message>
        <source>scoring has not finished, so this may lack scores; export again when it has</source>
        <translation>স্কোর করা শেষ হয়নি, তাই কিছু স্কোর বাদ থাকতে পারে; শেষ হলে আবার রপ্তানি করুন</translation>
    </message>
    <message>
        <source>there are no such pairs to export</source>
        <translation>রপ্তানি করার মতো এমন জোড়া নেই</translation>
    </message>
    <message>
        <source>Exporting pairs</source>
        <translation>জোড়া রপ্তানি হচ্ছে</translation>
    </message>
    <message>
        <source>the data has not been evaluated yet</source>
        <translation>ডেটার মূল্যায়ন এখনো হয়নি</translation>
    </message>
    <message>
        <source>Scoring had not finished, so some figures rest on part of the pairs.</source>
        <translation>স্কোর করা শেষ হয়নি, তাই কিছু সংখ্যা জোড়ার একাংশের ওপর নির্ভর করে।</translation>
    </message>
    <message>
        <source>Writing the report</source>
        <translation>প্রতিবেদন লেখা হচ্ছে</translation>
    </message>
    <message>
        <source>LaTeX with TikZ (*.tex)</source>
        <translation>TikZ-সহ LaTeX (*.tex)</translation>
    </message>
</context>
<context>
    <name>subsume::FigureDialog</name>
    <message>
        <source>Figure for a paper</source>
        <translation>প্রবন্ধের জন্য চিত্র</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>প্রাকদর্শন</translation>
    </message>
    <message>
        <source> cm</source>
        <translation> সেমি</translation>
    </message>
    <message>
        <source>&amp;Width</source>
        <translation>প্রস্থ</translation>
    </message>
    <message>
        <source>Copy the boxes as LaTeX</source>
        <translation>বাক্সগুলি LaTeX হিসেবে কপি</translation>
    </message>
    <message>
        <source>&amp;Verdict</source>
        <translation>রায়</translation>
    </message>
    <message>
        <source>S&amp;entences</source>
        <translation>বাক্য</translation>
    </message>
    <message>
        <source>&amp;Graphs</source>
        <translation>গ্রাফ</translation>
    </message>
    <message>
        <source>&amp;Boxes</source>
        <translation>বাক্স</translation>
    </message>
    <message>
        <source>&amp;Reasons</source>
        <translation>কারণ</translation>
    </message>
    <message>
        <source>C&amp;ounter-example</source>
        <translation>বিপরীত উদাহরণ</translation>
    </message>
    <message>
        <source>&amp;Plain words in the graphs</source>
        <translation>গ্রাফে সহজ শব্দ</translation>
    </message>
    <message>
        <source>Gre&amp;yscale</source>
        <translation>ধূসর রং</translation>
    </message>
    <message>
        <source>Copy the figure</source>
        <translation>চিত্র কপি করুন</translation>
    </message>
    <message>
        <source>Copy a numbered example as LaTeX</source>
        <translation>সংখ্যাযুক্ত উদাহরণ LaTeX হিসেবে কপি</translation>
    </message>
    <message>
        <source>&amp;Save as PDF, SVG, PNG or TikZ…</source>
        <translation>PDF, SVG, PNG বা TikZ হিসেবে সংরক্ষণ…</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>কপি হয়েছে।</translation>
    </message>
    <message>
        <source>⚠ At this width the smallest text is only %1 pt.</source>
        <translation>⚠ এই প্রস্থে সবচেয়ে ছোট লেখা মাত্র %1 pt।</translation>
    </message>
    <message>
        <source>At this width the smallest text is %1 pt.</source>
        <translation>এই প্রস্থে সবচেয়ে ছোট লেখা %1 pt।</translation>
    </message>
</context>
<context>
    <name>subsume::FileOpener</name>
    <message>
        <source>no pair has the id %1</source>
        <translation>%1 আইডির কোনো জোড়া নেই</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 পড়া হচ্ছে</translation>
    </message>
    <message>
        <source>Data &gt; Integer labels changes the order.</source>
        <translation>ক্রম বদলাতে: ডেটা &gt; সংখ্যায় লেখা লেবেল।</translation>
    </message>
    <message>
        <source>this is not a table of pairs. For graphs alone, use File &gt; Open two PENMAN files.</source>
        <translation>এটি জোড়ার সারণি নয়। শুধু গ্রাফের জন্য: ফাইল &gt; দুটি PENMAN ফাইল খুলুন।</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 খোলা হচ্ছে</translation>
    </message>
    <message>
        <source>%1. This is a copy, which File &gt; Save project as can keep elsewhere.</source>
        <translation>%1। এটি একটি অনুলিপি; ফাইল &gt; নতুন নামে প্রকল্প সংরক্ষণ দিয়ে এটি অন্যত্র রাখা যায়।</translation>
    </message>
    <message>
        <source>This is the untitled work from when Subsume last stopped without closing.</source>
        <translation>গতবার Subsume হঠাৎ থেমে যাওয়ার সময়কার নামহীন কাজ এটি।</translation>
    </message>
    <message>
        <source>Save project as</source>
        <translation>নতুন নামে প্রকল্প সংরক্ষণ</translation>
    </message>
    <message>
        <source>Subsume projects (*.subsume)</source>
        <translation>Subsume প্রকল্প (*.subsume)</translation>
    </message>
    <message>
        <source>An export is still being written.</source>
        <translation>একটি রপ্তানি এখনও লেখা হচ্ছে।</translation>
    </message>
    <message>
        <source>Give it up</source>
        <translation>ছেড়ে দিন</translation>
    </message>
    <message>
        <source>Save your work?</source>
        <translation>কাজ সংরক্ষণ করবেন?</translation>
    </message>
    <message>
        <source>Your edits, tags and imported scores are not in a project file yet.</source>
        <translation>আপনার সম্পাদনা, ট্যাগ ও আমদানি করা স্কোর এখনো কোনো প্রকল্প-ফাইলে নেই।</translation>
    </message>
    <message>
        <source>Your latest changes could not be written. Save the project somewhere else?</source>
        <translation>আপনার শেষ পরিবর্তনগুলো লেখা যায়নি। প্রকল্পটি অন্য কোথাও সংরক্ষণ করবেন?</translation>
    </message>
</context>
<context>
    <name>subsume::FilterMenu</name>
    <message>
        <source>Add a &amp;condition…</source>
        <translation>শর্ত যোগ করুন…</translation>
    </message>
    <message>
        <source>Show &amp;all pairs</source>
        <translation>সব জোড়া দেখান</translation>
    </message>
    <message>
        <source>Most confident &amp;mistakes</source>
        <translation>সবচেয়ে আত্মবিশ্বাসী ভুল</translation>
    </message>
    <message>
        <source>Where two metrics &amp;disagree most…</source>
        <translation>যেখানে দুই মেট্রিকের অমিল সবচেয়ে বেশি…</translation>
    </message>
    <message>
        <source>Verdicts that &amp;flip between two values of α…</source>
        <translation>α-র দুই মানে যে রায় উল্টে যায়…</translation>
    </message>
    <message>
        <source>&amp;Random sample of this list…</source>
        <translation>এই তালিকার দৈব নমুনা…</translation>
    </message>
    <message>
        <source>&amp;Save this filter…</source>
        <translation>এই ছাঁকনি সংরক্ষণ…</translation>
    </message>
    <message>
        <source>&amp;Use a saved filter</source>
        <translation>সংরক্ষিত ছাঁকনি ব্যবহার</translation>
    </message>
    <message>
        <source>Forget a saved filter</source>
        <translation>সংরক্ষিত ছাঁকনি মুছুন</translation>
    </message>
    <message>
        <source>mistakes of %1, most confident first</source>
        <translation>ভুল (%1), আত্মবিশ্বাসীগুলো আগে</translation>
    </message>
    <message>
        <source>Where two metrics disagree most</source>
        <translation>যেখানে দুই মেট্রিকের অমিল সবচেয়ে বেশি</translation>
    </message>
    <message>
        <source>&amp;One metric</source>
        <translation>একটি মেট্রিক</translation>
    </message>
    <message>
        <source>One metric</source>
        <translation>একটি মেট্রিক</translation>
    </message>
    <message>
        <source>&amp;The other</source>
        <translation>অন্যটি</translation>
    </message>
    <message>
        <source>The other</source>
        <translation>অন্যটি</translation>
    </message>
    <message>
        <source>%1 and %2 disagree, most first</source>
        <translation>%1 ও %2-এর অমিল, বড়টি আগে</translation>
    </message>
    <message>
        <source>Verdicts that flip</source>
        <translation>যে রায় উল্টে যায়</translation>
    </message>
    <message>
        <source>&amp;From α</source>
        <translation>প্রথম α</translation>
    </message>
    <message>
        <source>&amp;To α</source>
        <translation>দ্বিতীয় α</translation>
    </message>
    <message>
        <source>the hybrid&apos;s verdict flips from α = %1 to %2</source>
        <translation>α = %1 থেকে %2 হলে সংকরের রায় উল্টে যায়</translation>
    </message>
    <message>
        <source>Random sample</source>
        <translation>দৈব নমুনা</translation>
    </message>
    <message>
        <source>&amp;Pairs</source>
        <translation>জোড়া</translation>
    </message>
    <message>
        <source>&amp;Seed</source>
        <translation>বীজ</translation>
    </message>
    <message>
        <source>The same seed draws the same pairs from the same list, on any computer.</source>
        <translation>একই বীজ যেকোনো কম্পিউটারে একই তালিকা থেকে একই জোড়া বাছে।</translation>
    </message>
    <message>
        <source>sample of %1, seed %2</source>
        <translation>%1টির নমুনা, বীজ %2</translation>
    </message>
    <message>
        <source>Save this filter</source>
        <translation>এই ছাঁকনি সংরক্ষণ</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>নাম</translation>
    </message>
    <message>
        <source>The search and the conditions are saved. To keep an opened list, select its pairs and tag them.</source>
        <translation>অনুসন্ধান ও শর্তগুলো সংরক্ষিত হয়। খোলা তালিকা রাখতে চাইলে তার জোড়াগুলো বেছে ট্যাগ দিন।</translation>
    </message>
    <message>
        <source>Give the filter a name.</source>
        <translation>ছাঁকনির একটি নাম দিন।</translation>
    </message>
    <message>
        <source>Save filter</source>
        <translation>ছাঁকনি সংরক্ষণ</translation>
    </message>
    <message>
        <source>Forget filter</source>
        <translation>ছাঁকনি মোছা</translation>
    </message>
</context>
<context>
    <name>subsume::FindingsTab</name>
    <message>
        <source>Searching for findings</source>
        <translation>পর্যবেক্ষণ খোঁজা হচ্ছে</translation>
    </message>
    <message>
        <source>Use the file&apos;s columns</source>
        <translation>ফাইলের কলাম ব্যবহার করুন</translation>
    </message>
    <message>
        <source>Search for</source>
        <translation>কী খুঁজবেন</translation>
    </message>
    <message>
        <source>Where it is wrong</source>
        <translation>যেখানে ভুল করে</translation>
    </message>
    <message>
        <source>Where it differs from</source>
        <translation>যেখানে এর থেকে আলাদা</translation>
    </message>
    <message>
        <source>Vary the listed pairs…</source>
        <translation>তালিকার জোড়াগুলির রূপভেদ…</translation>
    </message>
    <message>
        <source>Click a finding to list its pairs, the errors first. Variations of them test it on new pairs.</source>
        <translation>কোনো পর্যবেক্ষণে ক্লিক করলে তার জোড়াগুলি দেখা যায়, ভুলগুলি আগে। সেগুলির রূপভেদ নতুন জোড়ায় এটি পরীক্ষা করে।</translation>
    </message>
</context>
<context>
    <name>subsume::FormDialog</name>
    <message>
        <source>File…</source>
        <translation>ফাইল…</translation>
    </message>
</context>
<context>
    <name>subsume::GraphEditing</name>
    <message>
        <source>The graph has changed meanwhile, so nothing was done.</source>
        <translation>এর মধ্যে গ্রাফ বদলে গেছে, তাই কিছু করা হয়নি।</translation>
    </message>
    <message>
        <source>Delete from graph</source>
        <translation>গ্রাফ থেকে মোছা</translation>
    </message>
    <message>
        <source>Move in graph</source>
        <translation>গ্রাফে সরানো</translation>
    </message>
    <message>
        <source>The top node hangs from nothing, so it cannot be moved.</source>
        <translation>শীর্ষ নোড কিছুর নিচে নেই, তাই সরানো যায় না।</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>মুছুন</translation>
    </message>
    <message>
        <source>Have Cover read this &amp;graph, and not the parser&apos;s syntax</source>
        <translation>পার্সারের বাক্যগঠন নয়, Cover এই গ্রাফটি পড়ুক</translation>
    </message>
    <message>
        <source>Read the graph as drawn</source>
        <translation>গ্রাফ যেমন আঁকা তেমন পড়া</translation>
    </message>
    <message>
        <source>Change word</source>
        <translation>শব্দ বদল</translation>
    </message>
    <message>
        <source>&amp;Unfold</source>
        <translation>খুলুন</translation>
    </message>
    <message>
        <source>&amp;Word and sense…</source>
        <translation>শব্দ ও অর্থ…</translation>
    </message>
    <message>
        <source>Change the number %1…</source>
        <translation>%1 সংখ্যাটি বদলান…</translation>
    </message>
    <message>
        <source>&amp;Negated</source>
        <translation>নঞর্থক</translation>
    </message>
    <message>
        <source>Switch negation</source>
        <translation>নঞর্থকতা বদল</translation>
    </message>
    <message>
        <source>&amp;Add a node below…</source>
        <translation>নিচে নোড যোগ করুন…</translation>
    </message>
    <message>
        <source>Add node</source>
        <translation>নোড যোগ</translation>
    </message>
    <message>
        <source>D&amp;eterminer</source>
        <translation>নির্দেশক</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(নেই)</translation>
    </message>
    <message>
        <source>Change determiner</source>
        <translation>নির্দেশক বদল</translation>
    </message>
    <message>
        <source>&amp;Tense</source>
        <translation>কাল</translation>
    </message>
    <message>
        <source>Change tense</source>
        <translation>কাল বদল</translation>
    </message>
    <message>
        <source>&amp;Stands for</source>
        <translation>যাকে বোঝায়</translation>
    </message>
    <message>
        <source>&amp;Its words in the sentence…</source>
        <translation>বাক্যে এর শব্দগুলি…</translation>
    </message>
    <message>
        <source>Change the node&apos;s words</source>
        <translation>নোডের শব্দ বদল</translation>
    </message>
    <message>
        <source>Change antecedent</source>
        <translation>পূর্বপদ বদল</translation>
    </message>
    <message>
        <source>Nothing that has been mentioned</source>
        <translation>উল্লিখিত কিছু নয়</translation>
    </message>
    <message>
        <source>&amp;Role</source>
        <translation>ভূমিকা</translation>
    </message>
    <message>
        <source>Change role</source>
        <translation>ভূমিকা বদল</translation>
    </message>
    <message>
        <source>&amp;Hang from</source>
        <translation>যার নিচে থাকবে</translation>
    </message>
    <message>
        <source>&amp;Lead to</source>
        <translation>যেখানে যাবে</translation>
    </message>
</context>
<context>
    <name>subsume::GraphView</name>
    <message>
        <source>The two graphs</source>
        <translation>গ্রাফ দুটি</translation>
    </message>
    <message>
        <source>Click a node or role to change it, or drag it to where it belongs.</source>
        <translation>নোড বা ভূমিকা বদলাতে ক্লিক করুন, বা ঠিক জায়গায় টেনে আনুন।</translation>
    </message>
</context>
<context>
    <name>subsume::GroundsTab</name>
    <message>
        <source>Group by</source>
        <translation>দলের ভিত্তি</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>নিয়ম</translation>
    </message>
    <message>
        <source>pair of words</source>
        <translation>শব্দজোড়</translation>
    </message>
</context>
<context>
    <name>subsume::ImportDialog</name>
    <message>
        <source>Import predictions from %1</source>
        <translation>%1 থেকে পূর্বাভাস আমদানি</translation>
    </message>
    <message>
        <source>How to read %1</source>
        <translation>%1 কীভাবে পড়া হবে</translation>
    </message>
    <message>
        <source>To bring back new scores for edited pairs, choose the name used before.</source>
        <translation>সম্পাদিত জোড়ার নতুন স্কোর আনতে আগের নামটি বেছে নিন।</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>নাম</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>বেছে নিন…</translation>
    </message>
    <message>
        <source>&amp;Encoding</source>
        <translation>এনকোডিং (&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Sheet</source>
        <translation>শিট (&amp;S)</translation>
    </message>
    <message>
        <source>The &amp;first row names the columns</source>
        <translation>প্রথম সারিতে কলামের নাম আছে</translation>
    </message>
    <message>
        <source>Numbered &amp;classes</source>
        <translation>সংখ্যায় লেখা শ্রেণি</translation>
    </message>
    <message>
        <source>Sc&amp;ores</source>
        <translation>স্কোর (&amp;O)</translation>
    </message>
    <message>
        <source>The n&amp;umbers are</source>
        <translation>সংখ্যাগুলো হলো (&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Rows find their pairs</source>
        <translation>সারি জোড়া খুঁজে পায় (&amp;R)</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(নেই)</translation>
    </message>
    <message>
        <source>First settle the question in bold type.</source>
        <translation>আগে মোটা অক্ষরের প্রশ্নটির উত্তর দিন।</translation>
    </message>
</context>
<context>
    <name>subsume::Jobs</name>
    <message>
        <source>there is not enough memory</source>
        <translation>যথেষ্ট মেমরি নেই</translation>
    </message>
</context>
<context>
    <name>subsume::LabellingBar</name>
    <message>
        <source>Hide answers</source>
        <translation>উত্তর লুকান</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>আপনার নাম</translation>
    </message>
    <message>
        <source>Each person&apos;s labels are a column of their own.</source>
        <translation>প্রত্যেকের লেবেল আলাদা কলামে থাকে।</translation>
    </message>
    <message>
        <source>Label as</source>
        <translation>লেবেলদাতা</translation>
    </message>
    <message>
        <source>%1. The key 0 takes a label away.</source>
        <translation>%1। 0 কী লেবেল মুছে দেয়।</translation>
    </message>
    <message>
        <source>⚠ Type your name first, then Enter.</source>
        <translation>⚠ আগে নাম লিখে Enter চাপুন।</translation>
    </message>
    <message>
        <source>Label pair</source>
        <translation>জোড়ায় লেবেল দেওয়া</translation>
    </message>
</context>
<context>
    <name>subsume::LedgerView</name>
    <message>
        <source>Ledger</source>
        <translation>খতিয়ান</translation>
    </message>
    <message>
        <source>Adds %1 of a possible %2.</source>
        <translation>সম্ভাব্য %2-এর মধ্যে %1 যোগ করে।</translation>
    </message>
    <message>
        <source>Rule “%1”: %2</source>
        <translation>নিয়ম “%1”: %2</translation>
    </message>
</context>
<context>
    <name>subsume::LessonDocument</name>
    <message>
        <source>a lesson may have %1 steps and %2 MB at most</source>
        <translation>একটি পাঠে বড়জোর %1টি ধাপ ও %2 MB থাকতে পারে</translation>
    </message>
    <message>
        <source>another program had changed this file. Its version is kept as %1</source>
        <translation>অন্য একটি প্রোগ্রাম এই ফাইল বদলেছিল। তার সংস্করণ %1 নামে রাখা হলো</translation>
    </message>
</context>
<context>
    <name>subsume::LessonEditor</name>
    <message>
        <source>Variations…</source>
        <translation>রূপভেদ…</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>সংরক্ষিত</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>শিরোনাম</translation>
    </message>
    <message>
        <source>Further exercises, made by small edits of this step&apos;s pair</source>
        <translation>এই ধাপের জোড়ায় ছোট পরিবর্তন করে আরও অনুশীলন</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>পূর্বাবস্থা</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>পুনরায়</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>পেছনে</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>পরবর্তী</translation>
    </message>
    <message>
        <source>As the class will see it</source>
        <translation>ক্লাস যেমন দেখবে</translation>
    </message>
    <message>
        <source>Check before class: checking…</source>
        <translation>ক্লাসের আগে যাচাই: চলছে…</translation>
    </message>
    <message>
        <source>Check before class</source>
        <translation>ক্লাসের আগে যাচাই</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>ধাপ</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>পর্যবেক্ষণ</translation>
    </message>
    <message>
        <source>Check before class: ✓ nothing to mend</source>
        <translation>ক্লাসের আগে যাচাই: ✓ ঠিক করার কিছু নেই</translation>
    </message>
    <message>
        <source>Check before class: ⚠ click a finding to see its step</source>
        <translation>ক্লাসের আগে যাচাই: ⚠ ধাপটি দেখতে পর্যবেক্ষণে ক্লিক করুন</translation>
    </message>
</context>
<context>
    <name>subsume::LessonFiles</name>
    <message>
        <source>Save lesson as</source>
        <translation>নতুন নামে পাঠ সংরক্ষণ</translation>
    </message>
    <message>
        <source>Lessons (*.lesson)</source>
        <translation>পাঠ (*.lesson)</translation>
    </message>
    <message>
        <source>Open a lesson…</source>
        <translation>পাঠ খুলুন…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>পাঠ খুলুন</translation>
    </message>
    <message>
        <source>Check before class</source>
        <translation>ক্লাসের আগে যাচাই</translation>
    </message>
    <message>
        <source>Export a handout…</source>
        <translation>হ্যান্ডআউট রপ্তানি…</translation>
    </message>
    <message>
        <source>Export a handout with answers…</source>
        <translation>উত্তরসহ হ্যান্ডআউট রপ্তানি…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>রপ্তানি</translation>
    </message>
    <message>
        <source>Checking the lesson</source>
        <translation>পাঠ যাচাই হচ্ছে</translation>
    </message>
    <message>
        <source>Subsume agrees with every answer, and every solution passes.</source>
        <translation>Subsume প্রতিটি উত্তরে একমত, এবং প্রতিটি সমাধান উতরে যায়।</translation>
    </message>
    <message>
        <source>In class, your own answers are shown. Click a row to see its step.</source>
        <translation>ক্লাসে আপনার উত্তরই দেখানো হবে। ধাপটি দেখতে সারিতে ক্লিক করুন।</translation>
    </message>
    <message>
        <source>Preparing the handout</source>
        <translation>হ্যান্ডআউট তৈরি হচ্ছে</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>বাতিল</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 সংরক্ষিত</translation>
    </message>
    <message>
        <source>Stopped. Nothing was changed.</source>
        <translation>থামানো হয়েছে। কিছুই বদলায়নি।</translation>
    </message>
    <message>
        <source>Save a copy as…</source>
        <translation>অনুলিপি সংরক্ষণ করুন…</translation>
    </message>
    <message>
        <source>Export homework, with no answers…</source>
        <translation>উত্তর ছাড়া বাড়ির কাজ রপ্তানি করুন…</translation>
    </message>
    <message>
        <source>Export practice, with feedback…</source>
        <translation>মতামতসহ অনুশীলন রপ্তানি করুন…</translation>
    </message>
    <message>
        <source>Export a Moodle quiz…</source>
        <translation>Moodle কুইজ রপ্তানি করুন…</translation>
    </message>
    <message>
        <source>Export the slides as a web page…</source>
        <translation>স্লাইডগুলি ওয়েব পাতা হিসেবে রপ্তানি করুন…</translation>
    </message>
</context>
<context>
    <name>subsume::LessonList</name>
    <message>
        <source>Lesson</source>
        <translation>পাঠ</translation>
    </message>
    <message>
        <source>Its file stays at %1</source>
        <translation>ফাইলটি %1-এ থাকছে</translation>
    </message>
</context>
<context>
    <name>subsume::LessonPlot</name>
    <message>
        <source>Share of the other pairs accepted</source>
        <translation>অন্য জোড়ার যত ভাগ গৃহীত</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>রিকল</translation>
    </message>
</context>
<context>
    <name>subsume::LogicTab</name>
    <message>
        <source>Notation</source>
        <translation>লিখনরীতি</translation>
    </message>
    <message>
        <source>Boxes (DRS)</source>
        <translation>বাক্স (DRS)</translation>
    </message>
    <message>
        <source>Boxes, with what is only implied</source>
        <translation>বাক্স, ইঙ্গিতে বলা অংশসহ</translation>
    </message>
    <message>
        <source>First-order formulas</source>
        <translation>প্রথম ক্রমের সূত্র</translation>
    </message>
    <message>
        <source>x is a thing, and e an event or a state. Point at a condition to see its words.</source>
        <translation>x একটি বস্তু, e একটি ঘটনা বা অবস্থা। শব্দ দেখতে কোনো শর্তের উপর পয়েন্টার রাখুন।</translation>
    </message>
</context>
<context>
    <name>subsume::LogicView</name>
    <message>
        <source>The premise&apos;s logical form</source>
        <translation>আশ্রয়বাক্যের যৌক্তিক রূপ</translation>
    </message>
    <message>
        <source>The hypothesis&apos;s logical form</source>
        <translation>অনুমানবাক্যের যৌক্তিক রূপ</translation>
    </message>
    <message>
        <source>This form is too large to show. “subsume-cli logic” prints it.</source>
        <translation>এই রূপটি দেখানোর পক্ষে খুব বড়। “subsume-cli logic” এটি ছাপে।</translation>
    </message>
    <message>
        <source>This form is too large for boxes.</source>
        <translation>এই রূপটি বাক্সের পক্ষে খুব বড়।</translation>
    </message>
</context>
<context>
    <name>subsume::MainWindow</name>
    <message>
        <source>P&amp;airs</source>
        <translation>জোড়া</translation>
    </message>
    <message>
        <source>Cover&apos;s r&amp;ules</source>
        <translation>Cover-এর নিয়ম</translation>
    </message>
    <message>
        <source>%1 – Subsume</source>
        <translation>%1 – Subsume</translation>
    </message>
</context>
<context>
    <name>subsume::Manual</name>
    <message>
        <source>Manual (in English)</source>
        <translation>নির্দেশিকা (ইংরেজিতে)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>পেছনে</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>সূচি</translation>
    </message>
    <message>
        <source>Find on this page</source>
        <translation>এই পাতায় খুঁজুন</translation>
    </message>
</context>
<context>
    <name>subsume::MapView</name>
    <message>
        <source>Sentences, one a line</source>
        <translation>বাক্য, প্রতি লাইনে একটি</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>তুলনা</translation>
    </message>
    <message>
        <source>Comparing sentences</source>
        <translation>বাক্য তুলনা হচ্ছে</translation>
    </message>
    <message>
        <source>⇒ entails, ⊥ contradicts, · neither. The diagram shows only entailments, and leaves out those that follow from others. Click an arrow or a cell to see why.</source>
        <translation>⇒ অনুসিদ্ধান্ত, ⊥ বিরোধ, · কোনোটিই নয়। চিত্রে আছে শুধু অনুসিদ্ধান্ত; যেগুলো অন্যগুলো থেকে আসে সেগুলো বাদ। কারণ দেখতে তির বা ঘরে ক্লিক করুন।</translation>
    </message>
</context>
<context>
    <name>subsume::MarkedTextEdit</name>
    <message>
        <source>Not pasted: the text would be longer than the limit of %1 bytes.</source>
        <translation>পেস্ট করা হয়নি: লেখাটি %1 বাইটের সীমা ছাড়িয়ে যেত।</translation>
    </message>
</context>
<context>
    <name>subsume::MarksView</name>
    <message>
        <source>this folder has no answer files</source>
        <translation>এই ফোল্ডারে উত্তরের ফাইল নেই</translation>
    </message>
    <message>
        <source>these answers are for the lesson %1. Open it, and mark them again</source>
        <translation>এই উত্তরগুলি %1 পাঠের। সেটি খুলে আবার মূল্যায়ন করুন</translation>
    </message>
    <message>
        <source>For all who gave this answer</source>
        <translation>যারা এই উত্তর দিয়েছে সবার জন্য</translation>
    </message>
    <message>
        <source>Next to decide</source>
        <translation>পরের বাকিটি</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>CSV হিসেবে রপ্তানি…</translation>
    </message>
    <message>
        <source>✓ right   ✗ wrong   – no answer   ? yours to decide   * your own mark</source>
        <translation>✓ ঠিক   ✗ ভুল   – উত্তর নেই   ? আপনার সিদ্ধান্ত বাকি   * আপনার দেওয়া নম্বর</translation>
    </message>
    <message>
        <source>The commonest wrong answers</source>
        <translation>সবচেয়ে সাধারণ ভুল উত্তর</translation>
    </message>
    <message>
        <source>The chosen answer</source>
        <translation>নির্বাচিত উত্তর</translation>
    </message>
    <message>
        <source>✓ Right</source>
        <translation>✓ ঠিক</translation>
    </message>
    <message>
        <source>✗ Wrong</source>
        <translation>✗ ভুল</translation>
    </message>
    <message>
        <source>Take my mark back</source>
        <translation>আমার নম্বর ফিরিয়ে নিন</translation>
    </message>
    <message>
        <source>Marking</source>
        <translation>মূল্যায়ন চলছে</translation>
    </message>
    <message>
        <source>Students: %1. Questions: %2. Answers for you to decide: %3.</source>
        <translation>শিক্ষার্থী: %1। প্রশ্ন: %2। আপনার সিদ্ধান্ত বাকি: %3।</translation>
    </message>
    <message>
        <source>Click a mark to read the answer, or to change the mark.</source>
        <translation>উত্তর পড়তে বা নম্বর বদলাতে একটি নম্বরে ক্লিক করুন।</translation>
    </message>
    <message>
        <source>%1, question %2</source>
        <translation>%1, প্রশ্ন %2</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>রপ্তানি</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 সংরক্ষিত</translation>
    </message>
    <message>
        <source>Files to look at</source>
        <translation>যে ফাইলগুলি দেখতে হবে</translation>
    </message>
    <message>
        <source>File</source>
        <translation>ফাইল</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>কারণ</translation>
    </message>
    <message>
        <source>⚠ Files to look at: %1</source>
        <translation>⚠ দেখার ফাইল: %1</translation>
    </message>
</context>
<context>
    <name>subsume::MatrixPanel</name>
    <message>
        <source>%1 and %2 differ</source>
        <translation>%1 ও %2-এর অমিল</translation>
    </message>
</context>
<context>
    <name>subsume::MatrixView</name>
    <message>
        <source>Matrix</source>
        <translation>ম্যাট্রিক্স</translation>
    </message>
    <message>
        <source>%1. Hypothesis in rows, premise in columns; ● marks the chosen cells.</source>
        <translation>%1। সারিতে অনুমানবাক্য, কলামে আশ্রয়বাক্য; ● হলো বাছা ঘর।</translation>
    </message>
    <message>
        <source>This metric has no part-by-part comparison for this pair. WWLKP has one for graphs, and TokP for words.</source>
        <translation>এই জোড়ায় এই মেট্রিকের অংশ ধরে তুলনা নেই। গ্রাফের জন্য WWLKP-তে, শব্দের জন্য TokP-তে আছে।</translation>
    </message>
</context>
<context>
    <name>subsume::MetricsTab</name>
    <message>
        <source>How %1 comes to %2:</source>
        <translation>%1 যেভাবে %2 হয়:</translation>
    </message>
    <message>
        <source>For comparison, %1 gives %2, for these reasons:</source>
        <translation>তুলনার জন্য: %1 দেয় %2, এই কারণে:</translation>
    </message>
    <message>
        <source>Imported scores</source>
        <translation>আমদানি করা স্কোর</translation>
    </message>
</context>
<context>
    <name>subsume::ModelsDialog</name>
    <message>
        <source>&amp;Look up</source>
        <translation>খুঁজুন</translation>
    </message>
    <message>
        <source>Add from &amp;folder…</source>
        <translation>ফোল্ডার থেকে যোগ…</translation>
    </message>
    <message>
        <source>&amp;Remove</source>
        <translation>সরান</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>থামান</translation>
    </message>
    <message>
        <source>Models and data</source>
        <translation>মডেল ও ডেটা</translation>
    </message>
    <message>
        <source>Stopped. Nothing was changed.</source>
        <translation>থামানো হয়েছে। কিছুই বদলায়নি।</translation>
    </message>
    <message>
        <source>A model&apos;s folder</source>
        <translation>মডেলের ফোল্ডার</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>নাম</translation>
    </message>
    <message>
        <source>State</source>
        <translation>অবস্থা</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>আকার</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>লাইসেন্স</translation>
    </message>
    <message>
        <source>Purpose</source>
        <translation>উদ্দেশ্য</translation>
    </message>
    <message>
        <source>owner/model</source>
        <translation>মালিক/মডেল</translation>
    </message>
    <message>
        <source>&amp;Another model from Hugging Face:</source>
        <translation>Hugging Face-এর অন্য মডেল:</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>বন্ধ করুন</translation>
    </message>
    <message>
        <source>Nothing is downloaded until you ask. Once here, it works offline.</source>
        <translation>আপনি না বললে কিছুই ডাউনলোড হয় না। একবার এলে অফলাইনেও চলে।</translation>
    </message>
    <message>
        <source>&amp;Download</source>
        <translation>ডাউনলোড</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>খুলুন</translation>
    </message>
    <message>
        <source>&amp;Download and open</source>
        <translation>ডাউনলোড করে খুলুন</translation>
    </message>
    <message>
        <source>Downloading %1…</source>
        <translation>%1 ডাউনলোড হচ্ছে…</translation>
    </message>
    <message>
        <source>%1 is installed.</source>
        <translation>%1 ইনস্টল হয়েছে।</translation>
    </message>
    <message>
        <source>The classifier&apos;s classes</source>
        <translation>শ্রেণিকারকের শ্রেণি</translation>
    </message>
    <message>
        <source>This classifier does not name its classes. If it was trained for entailment, its model card gives their order.</source>
        <translation>এই শ্রেণিকারক তার শ্রেণিগুলোর নাম দেয় না। এটি অনুসিদ্ধান্তের জন্য প্রশিক্ষিত হলে এর মডেল কার্ডে তাদের ক্রম পাবেন।</translation>
    </message>
    <message>
        <source>They &amp;stand for</source>
        <translation>এদের অর্থ</translation>
    </message>
    <message>
        <source>Looking up %1…</source>
        <translation>%1 খোঁজা হচ্ছে…</translation>
    </message>
    <message>
        <source>%1 is in the list, with its size and licence.</source>
        <translation>আকার ও লাইসেন্সসহ %1 তালিকায় আছে।</translation>
    </message>
    <message>
        <source>Copying %1…</source>
        <translation>%1 কপি হচ্ছে…</translation>
    </message>
    <message>
        <source>Delete %1 from this computer?</source>
        <translation>এই কম্পিউটার থেকে %1 মুছবেন?</translation>
    </message>
    <message>
        <source>Removing %1…</source>
        <translation>%1 সরানো হচ্ছে…</translation>
    </message>
    <message>
        <source>%1 was removed.</source>
        <translation>%1 সরানো হয়েছে।</translation>
    </message>
</context>
<context>
    <name>subsume::NotesWindow</name>
    <message>
        <source>Presenter&apos;s notes</source>
        <translation>উপস্থাপকের নোট</translation>
    </message>
    <message>
        <source>This step has no notes.</source>
        <translation>এই ধাপে নোট নেই।</translation>
    </message>
</context>
<context>
    <name>subsume::OriginLine</name>
    <message>
        <source>Replace this graph by the parser&apos;s. This can be undone.</source>
        <translation>এই গ্রাফের জায়গায় পার্সারের গ্রাফ বসান। এটি ফেরানো যায়।</translation>
    </message>
    <message>
        <source>not parsed: %1</source>
        <translation>পার্স হয়নি: %1</translation>
    </message>
    <message>
        <source>the sentence has changed since</source>
        <translation>এর পরে বাক্যটি বদলেছে</translation>
    </message>
    <message>
        <source>repaired: %1</source>
        <translation>মেরামত: %1</translation>
    </message>
    <message>
        <source>Parsing…</source>
        <translation>পার্স চলছে…</translation>
    </message>
    <message>
        <source>Parse</source>
        <translation>পার্স করুন</translation>
    </message>
    <message>
        <source>Parse again</source>
        <translation>আবার পার্স</translation>
    </message>
</context>
<context>
    <name>subsume::PairListModel</name>
    <message>
        <source>%1, disputed</source>
        <translation>%1, বিতর্কিত</translation>
    </message>
    <message>
        <source>Verdict: %1</source>
        <translation>রায়: %1</translation>
    </message>
    <message>
        <source>Click for the file&apos;s order</source>
        <translation>ফাইলের ক্রমের জন্য ক্লিক করুন</translation>
    </message>
    <message>
        <source>Click to sort</source>
        <translation>সাজাতে ক্লিক করুন</translation>
    </message>
    <message>
        <source>The gold label: Entailment, Neutral or Contradiction</source>
        <translation>আদর্শ লেবেল: অনুসিদ্ধান্ত, নিরপেক্ষ বা বিরোধ</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>নং</translation>
    </message>
    <message>
        <source>Premise, hypothesis</source>
        <translation>আশ্রয়বাক্য, অনুমানবাক্য</translation>
    </message>
    <message>
        <source>Gold</source>
        <translation>আদর্শ</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>স্কোর</translation>
    </message>
    <message>
        <source>The class on which the labels agree</source>
        <translation>যে শ্রেণিতে লেবেলগুলি একমত</translation>
    </message>
    <message>
        <source>The class by the rule</source>
        <translation>নিয়ম অনুযায়ী শ্রেণি</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>নিয়ম</translation>
    </message>
</context>
<context>
    <name>subsume::PairListPanel</name>
    <message>
        <source>Data set</source>
        <translation>ডেটাসেট</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>অনুসন্ধান</translation>
    </message>
    <message>
        <source>A graph pattern is PENMAN with wildcards, such as (x / * :polarity -)</source>
        <translation>গ্রাফের ছাঁচ হলো ওয়াইল্ডকার্ডসহ PENMAN, যেমন (x / * :polarity -)</translation>
    </message>
    <message>
        <source>F&amp;ilter</source>
        <translation>ছাঁকনি</translation>
    </message>
    <message>
        <source>Remove the filter %1</source>
        <translation>%1 ছাঁকনি সরান</translation>
    </message>
    <message>
        <source>Pairs: %1</source>
        <translation>জোড়া: %1</translation>
    </message>
    <message>
        <source>Pairs: %1 of %2</source>
        <translation>জোড়া: %2টির মধ্যে %1</translation>
    </message>
    <message>
        <source>No pair passes the filter.</source>
        <translation>কোনো জোড়া ছাঁকনি পেরোয়নি।</translation>
    </message>
    <message>
        <source>Show all pairs</source>
        <translation>সব জোড়া দেখান</translation>
    </message>
    <message>
        <source>Whole sentences</source>
        <translation>পুরো বাক্য</translation>
    </message>
    <message>
        <source>Words, id, #tag or pattern</source>
        <translation>শব্দ, আইডি, #ট্যাগ বা নকশা</translation>
    </message>
    <message>
        <source>Cover, the graph metrics and the search for findings use graphs.</source>
        <translation>Cover, গ্রাফ মেট্রিক ও পর্যবেক্ষণের অনুসন্ধান গ্রাফ ব্যবহার করে।</translation>
    </message>
    <message>
        <source>Parse (pairs with no graphs: %1)</source>
        <translation>পার্স করুন (গ্রাফহীন জোড়া: %1)</translation>
    </message>
</context>
<context>
    <name>subsume::PairListView</name>
    <message>
        <source>Pairs</source>
        <translation>জোড়া</translation>
    </message>
</context>
<context>
    <name>subsume::Parsing</name>
    <message>
        <source>Parse sentence</source>
        <translation>বাক্য পার্স করা</translation>
    </message>
    <message>
        <source>Parsing %1</source>
        <translation>%1 পার্স হচ্ছে</translation>
    </message>
    <message>
        <source>Parse missing graphs</source>
        <translation>বাকি গ্রাফ পার্স করা</translation>
    </message>
    <message>
        <source>parsing was stopped; Data &gt; Parse missing graphs goes on from here</source>
        <translation>পার্স থামানো হয়েছে; ডেটা &gt; বাকি গ্রাফ পার্স করুন এখান থেকেই আবার শুরু করে</translation>
    </message>
</context>
<context>
    <name>subsume::PartialPage</name>
    <message>
        <source>Premise</source>
        <translation>আশ্রয়বাক্য</translation>
    </message>
    <message>
        <source>Hypothesis</source>
        <translation>অনুমানবাক্য</translation>
    </message>
    <message>
        <source>Braces enclose what is shared; extra information is underlined.</source>
        <translation>অভিন্ন অংশ দ্বিতীয় বন্ধনীতে; বাড়তি তথ্যের নিচে দাগ।</translation>
    </message>
    <message>
        <source>Wordnets and vectors…</source>
        <translation>ওয়ার্ডনেট ও ভেক্টর…</translation>
    </message>
    <message>
        <source>Corpus</source>
        <translation>কর্পাস</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>গ্রাফ</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>বৈশিষ্ট্য</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>মতৈক্য</translation>
    </message>
    <message>
        <source>Classifiers</source>
        <translation>শ্রেণিকারক</translation>
    </message>
    <message>
        <source>Open the examples</source>
        <translation>উদাহরণ খুলুন</translation>
    </message>
    <message>
        <source>Make pairs from posts…</source>
        <translation>পোস্ট থেকে জোড়া…</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>কাজ চলছে…</translation>
    </message>
    <message>
        <source>Which class is it?</source>
        <translation>এটি কোন শ্রেণি?</translation>
    </message>
    <message>
        <source>No class</source>
        <translation>শ্রেণি নেই</translation>
    </message>
    <message>
        <source>A pair needs two sentences or two graphs. Type them under Explore.</source>
        <translation>জোড়ায় দুটি বাক্য বা দুটি গ্রাফ লাগে। অন্বেষণে গিয়ে লিখুন।</translation>
    </message>
    <message>
        <source>By Cover on the graphs, the hypothesis is covered to %1 and the premise to %2.</source>
        <translation>গ্রাফে Cover অনুযায়ী অনুমানবাক্যের আচ্ছাদন %1, আশ্রয়বাক্যের %2।</translation>
    </message>
    <message>
        <source>By their words, the hypothesis is covered to %1 and the premise to %2.</source>
        <translation>শব্দ অনুযায়ী অনুমানবাক্যের আচ্ছাদন %1, আশ্রয়বাক্যের %2।</translation>
    </message>
    <message>
        <source>Your model says %1.</source>
        <translation>আপনার মডেল বলছে %1।</translation>
    </message>
</context>
<context>
    <name>subsume::PartialState</name>
    <message>
        <source>Comparing the pairs of %1</source>
        <translation>%1-এর জোড়াগুলো তুলনা হচ্ছে</translation>
    </message>
</context>
<context>
    <name>subsume::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>সমস্যা</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>সরিয়ে দিন</translation>
    </message>
    <message>
        <source>Dismiss all</source>
        <translation>সব সরিয়ে দিন</translation>
    </message>
    <message>
        <source>And %1 more; subsume-cli check lists them all.</source>
        <translation>আরও %1টি; subsume-cli check সবগুলো দেখায়।</translation>
    </message>
    <message>
        <source>Problems and notes (%1)</source>
        <translation>সমস্যা ও টীকা (%1)</translation>
    </message>
</context>
<context>
    <name>subsume::ProfileTab</name>
    <message>
        <source>A row for each</source>
        <translation>প্রতি সারিতে একটি</translation>
    </message>
    <message>
        <source>The columns are the metrics and models ticked under Figures. Click a cell to list its pairs.</source>
        <translation>কলামগুলি প্রথম ট্যাবে টিক দেওয়া মেট্রিক ও মডেল। কোনো ঘরে ক্লিক করলে তার জোড়াগুলি দেখা যায়।</translation>
    </message>
    <message>
        <source>data set</source>
        <translation>ডেটাসেট</translation>
    </message>
</context>
<context>
    <name>subsume::ReadingsTab</name>
    <message>
        <source>In the premise: %1</source>
        <translation>আশ্রয়বাক্যে: %1</translation>
    </message>
    <message>
        <source>In the hypothesis: %1</source>
        <translation>অনুমানবাক্যে: %1</translation>
    </message>
    <message>
        <source>Cover finds one reading. Others appear here when a quantifier meets another or a negation, as in “Every student read a book”, or when a pronoun could stand for several things.</source>
        <translation>Cover একটিই পাঠ পেয়েছে। কোনো পরিমাণক আরেকটির বা নঞর্থকতার সঙ্গে থাকলে, যেমন “Every student read a book”-এ, অথবা সর্বনাম একাধিক জিনিস বোঝাতে পারলে অন্য পাঠগুলি এখানে আসে।</translation>
    </message>
</context>
<context>
    <name>subsume::RulesPanel</name>
    <message>
        <source>All on</source>
        <translation>সব চালু</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>সরান</translation>
    </message>
    <message>
        <source>Cover&apos;s rules</source>
        <translation>Cover-এর নিয়ম</translation>
    </message>
    <message>
        <source>Your word links</source>
        <translation>আপনার শব্দ-সংযোগ</translation>
    </message>
    <message>
        <source>AUC of CoverP with these rules: %1</source>
        <translation>এই নিয়মগুলোতে CoverP-র AUC: %1</translation>
    </message>
    <message>
        <source>Untick a rule to see its effect.</source>
        <translation>কোনো নিয়মের প্রভাব দেখতে তার টিক তুলে দিন।</translation>
    </message>
    <message>
        <source>Cover&apos;s reading</source>
        <translation>Cover-এর পাঠ</translation>
    </message>
    <message>
        <source>same scene</source>
        <translation>একই দৃশ্য</translation>
    </message>
    <message>
        <source>strict logic</source>
        <translation>কঠোর যুক্তি</translation>
    </message>
    <message>
        <source>Same scene: “a man” in both sentences is one man, so “A man sings” contradicts “A man does not sing”.
Strict logic: they may be two men, so it does not.</source>
        <translation>একই দৃশ্য: দুই বাক্যের “a man” একই লোক, তাই “A man sings” ও “A man does not sing” পরস্পরবিরোধী।
কঠোর যুক্তি: তারা দুজন হতে পারে, তাই বিরোধ নেই।</translation>
    </message>
</context>
<context>
    <name>subsume::ScatterTab</name>
    <message>
        <source>Hypothesis covered</source>
        <translation>অনুমানবাক্যের আচ্ছাদন</translation>
    </message>
    <message>
        <source>Premise covered</source>
        <translation>আশ্রয়বাক্যের আচ্ছাদন</translation>
    </message>
    <message>
        <source>the rule</source>
        <translation>নিয়ম</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>রঙের ভিত্তি</translation>
    </message>
    <message>
        <source>Fully covered from</source>
        <translation>পূর্ণ আচ্ছাদনের সীমা</translation>
    </message>
    <message>
        <source>Partly covered from</source>
        <translation>আংশিক আচ্ছাদনের সীমা</translation>
    </message>
    <message>
        <source>Click a point or a row to list its pairs.</source>
        <translation>জোড়া দেখতে বিন্দু বা সারিতে ক্লিক করুন।</translation>
    </message>
    <message>
        <source>Covered to about %1 and %2</source>
        <translation>আচ্ছাদন প্রায় %1 ও %2</translation>
    </message>
    <message>
        <source>%1 by the rule</source>
        <translation>নিয়ম অনুযায়ী %1</translation>
    </message>
    <message>
        <source>Coverage both ways</source>
        <translation>দুই দিকের আচ্ছাদন</translation>
    </message>
    <message>
        <source>no label</source>
        <translation>লেবেল নেই</translation>
    </message>
    <message>
        <source>Classes by the rule</source>
        <translation>নিয়ম অনুযায়ী শ্রেণি</translation>
    </message>
    <message>
        <source>By the rule</source>
        <translation>নিয়ম অনুযায়ী</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>জোড়া</translation>
    </message>
</context>
<context>
    <name>subsume::ScoreBars</name>
    <message>
        <source>Scores under every metric</source>
        <translation>সব মেট্রিকের স্কোর</translation>
    </message>
</context>
<context>
    <name>subsume::Scoreboard</name>
    <message>
        <source>there is not enough memory</source>
        <translation>যথেষ্ট মেমরি নেই</translation>
    </message>
    <message>
        <source>Scoring %1</source>
        <translation>%1 স্কোর করা হচ্ছে</translation>
    </message>
    <message>
        <source>Scoring %1 with %2</source>
        <translation>%2 দিয়ে %1 স্কোর করা হচ্ছে</translation>
    </message>
    <message>
        <source>%1 is left out: %2</source>
        <translation>%1 বাদ দেওয়া হলো: %2</translation>
    </message>
</context>
<context>
    <name>subsume::SettingsDialog</name>
    <message>
        <source>default (no model is installed)</source>
        <translation>ডিফল্ট (কোনো মডেল ইনস্টল নেই)</translation>
    </message>
    <message>
        <source>default (%1)</source>
        <translation>ডিফল্ট (%1)</translation>
    </message>
    <message>
        <source>Metric settings</source>
        <translation>মেট্রিকের সেটিংস</translation>
    </message>
    <message>
        <source>must have the same concept, as in the paper</source>
        <translation>একই ধারণার হতে হবে, প্রবন্ধের মতো</translation>
    </message>
    <message>
        <source>need only be paired, as in smatch.py</source>
        <translation>জোড় বাঁধলেই হবে, smatch.py-এর মতো</translation>
    </message>
    <message>
        <source>do not count</source>
        <translation>গোনা হবে না</translation>
    </message>
    <message>
        <source>Smatch: the &amp;roots</source>
        <translation>Smatch: মূল দুটি</translation>
    </message>
    <message>
        <source>none: only equal words match</source>
        <translation>নেই: শুধু একই শব্দ মেলে</translation>
    </message>
    <message>
        <source>NMover, WWLK: word vectors</source>
        <translation>NMover, WWLK: শব্দ-ভেক্টর</translation>
    </message>
    <message>
        <source>GloVe, word2vec or fastText vectors</source>
        <translation>GloVe, word2vec বা fastText ভেক্টর</translation>
    </message>
    <message>
        <source>WWLK: &amp;steps (K)</source>
        <translation>WWLK: ধাপ (K)</translation>
    </message>
    <message>
        <source>BertSco: &amp;encoder</source>
        <translation>BertSco: এনকোডার</translation>
    </message>
    <message>
        <source>NLI: &amp;classifier</source>
        <translation>NLI: শ্রেণিকারক</translation>
    </message>
    <message>
        <source>Models are installed under Data &gt; Models and data.</source>
        <translation>মডেল ইনস্টল করুন: ডেটা &gt; মডেল ও ডেটা।</translation>
    </message>
</context>
<context>
    <name>subsume::SituationPicture</name>
    <message>
        <source>The individuals of the counter-example</source>
        <translation>বিপরীত উদাহরণের ব্যক্তি ও বস্তু</translation>
    </message>
    <message>
        <source>Nobody and nothing</source>
        <translation>কেউ নেই, কিছু নেই</translation>
    </message>
</context>
<context>
    <name>subsume::SlicesTab</name>
    <message>
        <source>Slice by</source>
        <translation>খণ্ডের ভিত্তি</translation>
    </message>
    <message>
        <source>construction and length</source>
        <translation>গঠন ও দৈর্ঘ্য</translation>
    </message>
    <message>
        <source>tag</source>
        <translation>ট্যাগ</translation>
    </message>
    <message>
        <source>No pair has a tag yet. Select pairs in the list and press Ctrl+T.</source>
        <translation>এখনো কোনো জোড়ায় ট্যাগ নেই। তালিকায় জোড়া বেছে Ctrl+T চাপুন।</translation>
    </message>
</context>
<context>
    <name>subsume::StagePicture</name>
    <message>
        <source>(by default)</source>
        <translation>(স্বাভাবিক পাঠ)</translation>
    </message>
    <message>
        <source>Premise</source>
        <translation>আশ্রয়বাক্য</translation>
    </message>
    <message>
        <source>Hypothesis</source>
        <translation>অনুমানবাক্য</translation>
    </message>
    <message>
        <source>This form is too large for boxes.</source>
        <translation>এই রূপটি বাক্সের পক্ষে খুব বড়।</translation>
    </message>
</context>
<context>
    <name>subsume::StatementEditors</name>
    <message>
        <source>&amp;Premise</source>
        <translation>আশ্রয়বাক্য</translation>
    </message>
    <message>
        <source>H&amp;ypothesis</source>
        <translation>অনুমানবাক্য</translation>
    </message>
    <message>
        <source>Premise</source>
        <translation>আশ্রয়বাক্য</translation>
    </message>
    <message>
        <source>Hypothesis</source>
        <translation>অনুমানবাক্য</translation>
    </message>
    <message>
        <source>Premise in PENMAN</source>
        <translation>PENMAN-এ আশ্রয়বাক্য</translation>
    </message>
    <message>
        <source>Hypothesis in PENMAN</source>
        <translation>PENMAN-এ অনুমানবাক্য</translation>
    </message>
    <message>
        <source>The graph in PENMAN, such as (p / play-01 :ARG0 (b / boy))</source>
        <translation>PENMAN-এ গ্রাফ, যেমন (p / play-01 :ARG0 (b / boy))</translation>
    </message>
    <message>
        <source>⚠ Line %1, column %2: %3</source>
        <translation>⚠ লাইন %1, কলাম %2: %3</translation>
    </message>
    <message>
        <source>English sentences, one a line</source>
        <translation>ইংরেজি বাক্য, প্রতি লাইনে একটি</translation>
    </message>
    <message>
        <source>Does this follow?</source>
        <translation>এটি কি অনুসরণ করে?</translation>
    </message>
</context>
<context>
    <name>subsume::StatusBar</name>
    <message>
        <source>Cancel</source>
        <translation>বাতিল</translation>
    </message>
    <message>
        <source>Resume scoring</source>
        <translation>আবার স্কোর করুন</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>সংরক্ষণ হচ্ছে…</translation>
    </message>
    <message>
        <source>Changes are kept; the project has no name yet</source>
        <translation>পরিবর্তন রাখা আছে; প্রকল্পের এখনো নাম নেই</translation>
    </message>
    <message>
        <source>All changes saved</source>
        <translation>সব পরিবর্তন সংরক্ষিত</translation>
    </message>
    <message>
        <source>⚠ Changes are not saved</source>
        <translation>⚠ পরিবর্তন সংরক্ষিত হয়নি</translation>
    </message>
</context>
<context>
    <name>subsume::StepForm</name>
    <message>
        <source>Heading</source>
        <translation>শিরোনাম</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>লেখা</translation>
    </message>
    <message>
        <source>**bold**, *italics*, - lists. A step may be text alone.</source>
        <translation>**মোটা**, *বাঁকা*, - তালিকা। ধাপে শুধু লেখাও থাকতে পারে।</translation>
    </message>
    <message>
        <source>Premises</source>
        <translation>আশ্রয়বাক্য</translation>
    </message>
    <message>
        <source>One a line</source>
        <translation>প্রতি লাইনে একটি</translation>
    </message>
    <message>
        <source>Premise graph</source>
        <translation>আশ্রয়বাক্যের গ্রাফ</translation>
    </message>
    <message>
        <source>Hypothesis</source>
        <translation>অনুমানবাক্য</translation>
    </message>
    <message>
        <source>Hypothesis graph</source>
        <translation>অনুমানবাক্যের গ্রাফ</translation>
    </message>
    <message>
        <source>Graphs</source>
        <translation>গ্রাফ</translation>
    </message>
    <message>
        <source>Partial entailment</source>
        <translation>আংশিক অনুসিদ্ধান্ত</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>ROC রেখা</translation>
    </message>
    <message>
        <source>Hybrid</source>
        <translation>হাইব্রিড</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>বাক্স</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>পাঠভেদ</translation>
    </message>
    <message>
        <source>Counter-example</source>
        <translation>প্রতি-উদাহরণ</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>দেখান</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>মেট্রিক</translation>
    </message>
    <message>
        <source>CoverP; for the hybrid two, as in SmatchP, TokP</source>
        <translation>CoverP; হাইব্রিডের জন্য দুটি, যেমন SmatchP, TokP</translation>
    </message>
    <message>
        <source>Subsume&apos;s own</source>
        <translation>Subsume-এর নিজের</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>উত্তর</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>শব্দ</translation>
    </message>
    <message>
        <source>To be marked in homework: dog, animal</source>
        <translation>বাড়ির কাজে চিহ্নিত করতে হবে: dog, animal</translation>
    </message>
    <message>
        <source>Because</source>
        <translation>কারণ</translation>
    </message>
    <message>
        <source>Shown with the answer</source>
        <translation>উত্তরের সঙ্গে দেখানো হয়</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>কাজ</translation>
    </message>
    <message>
        <source>Change one word so that…</source>
        <translation>একটি শব্দ এমনভাবে বদলান যাতে…</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>লক্ষ্য</translation>
    </message>
    <message>
        <source>A verdict, the most words that may change, and “premise” if that is the side to change. These stay English.</source>
        <translation>একটি রায়, বড়জোর কয়টি শব্দ বদলানো যাবে, এবং সেই দিক বদলাতে হলে “premise”। এগুলি ইংরেজিতেই থাকে।</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>সমাধান</translation>
    </message>
    <message>
        <source>A sentence that reaches the goal</source>
        <translation>লক্ষ্যে পৌঁছায় এমন একটি বাক্য</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>নোট</translation>
    </message>
    <message>
        <source>For the presenter alone</source>
        <translation>শুধু উপস্থাপকের জন্য</translation>
    </message>
</context>
<context>
    <name>subsume::StepList</name>
    <message>
        <source>Steps</source>
        <translation>ধাপগুলি</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>যোগ</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>একটি ধাপ যোগ করুন</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>অনুলিপি</translation>
    </message>
    <message>
        <source>Add a copy of this step</source>
        <translation>এই ধাপের অনুলিপি যোগ করুন</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>সরান</translation>
    </message>
    <message>
        <source>Remove this step</source>
        <translation>এই ধাপ সরান</translation>
    </message>
    <message>
        <source>↑ Earlier</source>
        <translation>↑ আগে</translation>
    </message>
    <message>
        <source>Move this step up, or drag it</source>
        <translation>ধাপটি ওপরে সরান, বা টেনে নিন</translation>
    </message>
    <message>
        <source>↓ Later</source>
        <translation>↓ পরে</translation>
    </message>
    <message>
        <source>Move this step down, or drag it</source>
        <translation>ধাপটি নিচে সরান, বা টেনে নিন</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>(ফাঁকা)</translation>
    </message>
</context>
<context>
    <name>subsume::StepView</name>
    <message>
        <source>Premise</source>
        <translation>আশ্রয়বাক্য</translation>
    </message>
    <message>
        <source>Hypothesis</source>
        <translation>অনুমানবাক্য</translation>
    </message>
    <message>
        <source>Threshold or α</source>
        <translation>সীমা বা α</translation>
    </message>
    <message>
        <source>Note the class&apos;s guess, to compare it with the answer.</source>
        <translation>উত্তরের সঙ্গে মেলানোর জন্য ক্লাসের আন্দাজটি রাখুন।</translation>
    </message>
    <message>
        <source>✓ as you guessed</source>
        <translation>✓ আপনার আন্দাজই ঠিক</translation>
    </message>
    <message>
        <source>You guessed %1</source>
        <translation>আপনার আন্দাজ ছিল %1</translation>
    </message>
    <message>
        <source>Premises</source>
        <translation>আশ্রয়বাক্য</translation>
    </message>
    <message>
        <source>**Task:** %1</source>
        <translation>**কাজ:** %1</translation>
    </message>
</context>
<context>
    <name>subsume::TeachPage</name>
    <message>
        <source>Back</source>
        <translation>পেছনে</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>পরবর্তী</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>গোড়া থেকে</translation>
    </message>
    <message>
        <source>Which entail which</source>
        <translation>কোনটি থেকে কোনটি</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>পাঠ</translation>
    </message>
    <message>
        <source>Reset all steps</source>
        <translation>সব ধাপ গোড়া থেকে</translation>
    </message>
    <message>
        <source>Remove from the list</source>
        <translation>তালিকা থেকে সরান</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>ধাপ %1 / %2</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>সম্পাদনা</translation>
    </message>
    <message>
        <source>Back to the slides</source>
        <translation>স্লাইডে ফিরুন</translation>
    </message>
    <message>
        <source>Edit this lesson or, if it is built in, a copy of it.</source>
        <translation>এই পাঠ, অথবা অন্তর্নির্মিত হলে তার অনুলিপি, সম্পাদনা করুন।</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>নতুন পাঠ</translation>
    </message>
    <message>
        <source>Mark a folder of answers…</source>
        <translation>উত্তরের ফোল্ডার মূল্যায়ন করুন…</translation>
    </message>
    <message>
        <source>The folder with the answer files</source>
        <translation>উত্তরের ফাইলগুলির ফোল্ডার</translation>
    </message>
    <message>
        <source>Show the last marks</source>
        <translation>শেষ নম্বরগুলি দেখান</translation>
    </message>
    <message>
        <source>Presenter&apos;s notes</source>
        <translation>উপস্থাপকের নোট</translation>
    </message>
    <message>
        <source>%1 (my copy)</source>
        <translation>%1 (আমার অনুলিপি)</translation>
    </message>
    <message>
        <source>Your last changes to the lesson could not be saved.</source>
        <translation>পাঠে আপনার শেষ পরিবর্তনগুলি সংরক্ষণ করা যায়নি।</translation>
    </message>
</context>
<context>
    <name>subsume::TeachRecord</name>
    <message>
        <source>your work in Teach cannot be kept in this file</source>
        <translation>পাঠদানে আপনার কাজ এই ফাইলে রাখা যাচ্ছে না</translation>
    </message>
</context>
<context>
    <name>subsume::ThresholdPanel</name>
    <message>
        <source>Score</source>
        <translation>স্কোর</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>Precision-recall</source>
        <translation>প্রিসিশন-রিকল</translation>
    </message>
    <message>
        <source>Histogram</source>
        <translation>আয়তলেখ</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>সীমা</translation>
    </message>
    <message>
        <source>Drag on a plot to move the threshold. Click a count to list its pairs. A metric&apos;s own verdicts are under “Three classes”.</source>
        <translation>সীমা সরাতে লেখচিত্রে টানুন। সংখ্যায় ক্লিক করলে তার জোড়াগুলো দেখা যায়। মেট্রিকের নিজের রায় আছে “তিন শ্রেণি”-তে।</translation>
    </message>
    <message>
        <source>Yes from a score of</source>
        <translation>“হ্যাঁ”-র ন্যূনতম স্কোর</translation>
    </message>
    <message>
        <source>ROC curves</source>
        <translation>ROC রেখা</translation>
    </message>
    <message>
        <source>Precision-recall curves</source>
        <translation>প্রিসিশন-রিকল রেখা</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>কনফিউশন ম্যাট্রিক্স</translation>
    </message>
    <message>
        <source>%1 against a threshold</source>
        <translation>সীমার সাপেক্ষে %1</translation>
    </message>
    <message>
        <source>Precision %1, recall %2
F1 %3, errors %4</source>
        <translation>প্রিসিশন %1, রিকল %2
F1 %3, ভুল %4</translation>
    </message>
    <message>
        <source>entailed, %1 %2 %3</source>
        <translation>অনুসৃত, %1 %2 %3</translation>
    </message>
    <message>
        <source>not entailed, %1 %2 %3</source>
        <translation>অনুসৃত নয়, %1 %2 %3</translation>
    </message>
</context>
<context>
    <name>subsume::VerdictPanel</name>
    <message>
        <source>Reasons</source>
        <translation>কারণ</translation>
    </message>
    <message>
        <source>Before your edit: %1 (change %2).</source>
        <translation>আপনার সম্পাদনার আগে: %1 (পরিবর্তন %2)।</translation>
    </message>
    <message>
        <source>Before your edit: %1.</source>
        <translation>আপনার সম্পাদনার আগে: %1।</translation>
    </message>
    <message>
        <source>Click Parse above for this pair, or choose Data &gt; Parse missing graphs for all.</source>
        <translation>এই জোড়ার জন্য উপরে পার্স-এ ক্লিক করুন, অথবা সবগুলির জন্য ডেটা &gt; বাকি গ্রাফ পার্স করুন বেছে নিন।</translation>
    </message>
    <message>
        <source>This metric runs from −1 to 1.</source>
        <translation>এই মেট্রিকের মান −1 থেকে 1।</translation>
    </message>
    <message>
        <source>Scored as following</source>
        <translation>স্কোরে অনুসরণ করে</translation>
    </message>
    <message>
        <source>Scored as not following</source>
        <translation>স্কোরে অনুসরণ করে না</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>রায় নেই</translation>
    </message>
    <message>
        <source>Its threshold is %1. A score proves nothing.</source>
        <translation>এর সীমা %1। স্কোর কিছু প্রমাণ করে না।</translation>
    </message>
    <message>
        <source>gold agrees</source>
        <translation>আদর্শের সঙ্গে মেলে</translation>
    </message>
    <message>
        <source>gold: %1</source>
        <translation>আদর্শ: %1</translation>
    </message>
</context>
<context>
    <name>subsume::Workbench</name>
    <message>
        <source>Open %1</source>
        <translation>%1 খোলা</translation>
    </message>
</context>
</TS>
