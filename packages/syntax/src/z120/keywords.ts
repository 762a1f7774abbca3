const WORDS = `action after all alt as before begin bottom by call comment concurrent condition connect create data
decomposed empty end endconcurrent endexpr endinstance endmethod endmsc endmscdocument endsuspension env equalpar escape
exc expr external final finalized for found from gate in inf inherits initial inline inst instance int_boundary label
language loop lost method msc mscdocument msg nestable nonnestable offset opt origin otherwise out par parenthesis
receive redefined reference replyin replyout reset seq set shared starttimer stop stoptimer subst suspension text time
timeout timer to top using utilities variables via virtual when wildcards`;

export const KEYWORDS: ReadonlySet<string> = new Set(WORDS.split(/\s/));
