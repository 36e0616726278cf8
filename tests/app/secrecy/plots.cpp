#include "tests/app/secrecy/plots.hpp"

namespace sandtable::testing {
namespace {

using Patterns = std::vector<std::string>;

Patterns operator+(Patterns first, const Patterns& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

const Patterns placings{
    "'place','id':'r1','side':'red','kind':$k,'at':$p", "'place','id':'r2','side':'red','kind':$k,'at':$p",
    "'place','id':'b1','side':'blue','kind':$k,'at':$p", "'place','id':'b2','side':'blue','kind':$k,'at':$p"};

Patterns table_of(const std::string& game) {
    return Patterns{"'new','game':'" + game + "','size':[72,48]",
                    "'terrain','kind':'wall','points':[[-9,14],[81,14]]"} +
           placings;
}

const Patterns open_steps{"'move','id':'$a','to':$p",
                          "'edit','id':'$a','name':'Name $n'",
                          "'portray','ids':['$a'],'picture':'$i'",
                          "'ring','id':'$a','range':$n",
                          "'ruler','through':['$r',$q]",
                          "'template','shape':{'round':1$n},'at':$q",
                          "'terrain','kind':'hedge','points':[$p,$p]",
                          "'options','fog':$f",
                          "'roll','pool':'2d6'"};

const Patterns secret_placings{
    "'place','id':'$h','side':'blue','kind':$k,'at':$q,'hidden':true",
    "'place','id':'$h','side':'blue','kind':$k,'at':$q,'hidden':true,'name':'Tiger $n'"};

const Patterns secret_doings{"'move','id':'$h','to':$q",
                             "'edit','id':'$h','name':'Panther $n'",
                             "'portray','ids':['$h'],'picture':'$i'",
                             "'ring','id':'$h','range':$n",
                             "'ruler','through':['$h','$r']",
                             "'remove','id':'$h'",
                             "'roll','pool':'$nd6','secret':true"};

const Patterns secret_steps = secret_placings + secret_doings;

/// Green is Blue's ally, and has secrets too. With a last turn, a hidden unit would keep Red from winning.
Plot free_table_of_units() {
    Plot plot{"free table with units",
              table_of("free") + Patterns{"'rules','ruleset':'hedge-and-ditch'", "'kit','turns':0",
                                          ("'sides','sides':[{'side':'red'},{'side':'blue','alliance':1},"
                                           "{'side':'green','alliance':1}]"),
                                          "'unit','figures':['r1','r2'],'type':'Riflemen'",
                                          "'unit','figures':['b1','b2'],'type':'Raiders'"},
              {"'token'"},
              open_steps + Patterns{"'counter','id':'$a','counter':'Pins'",
                                    "'attack','by':'$r','target':'$b'",
                                    "'attack','procedure':'Rally','by':'$a'", "'next'",
                                    "'card','id':'$a','stats':{'Nerve':$n}", "'draw','item':'red'",
                                    "'manoeuvre','moves':[{'id':'r1','to':$p},{'id':'r2','to':$p}]",
                                    "'scatter','shape':{'round':1$n},'at':$q"},
              secret_steps + Patterns{"'place','id':'$h','side':'green','kind':$k,'at':$q,'hidden':true",
                                      "'unit','figures':['$h'],'type':'Tank','name':'Tiger $n'",
                                      "'card','id':'$b','notes':'Plan $n'", "'remove-unit','id':'$h'",
                                      "'card','id':'$h','stats':{'Move':$n}",
                                      "'counter','id':'$h','counter':'Pins'",
                                      "'attack','procedure':'Rally','by':'$h'"}};
    plot.reds = plot.reds + Patterns{"'attack','by':'$r','target':'$h','odds':true",
                                     "'attack','by':'$r','target':'$b','odds':true",
                                     "'counter','id':'$h','counter':'Pins'", "'draw','odds':true"};
    return plot;
}

/// In a battle a hidden man gives his side Action Factors and losses, so there only tokens are hidden.
Plot skirmish(bool is_a_battle) {
    const Patterns hiding =
        is_a_battle ? Patterns{"'place','id':'$h','side':'blue','kind':'token','at':$q,'hidden':true"}
                    : secret_placings;
    return {is_a_battle ? "skirmish battle" : "skirmish",
            table_of("skirmish"),
            {"'man','spare':30,'grenades':3"},
            open_steps +
                Patterns{"'fire','by':'$r','at':'$b','rounds':1", "'fire','by':'$r','at':'$b','rounds':2",
                         "'throw','by':'$r','at':$p", "'pose','id':'$a','pose':'kneeling'",
                         "'load','id':'$b'"} +
                (is_a_battle ? Patterns{"'begin'", "'begin'", "'end-phase'", "'end-phase'"}
                             : Patterns(3, "'burst','at':$q")),
            hiding + secret_doings +
                Patterns{"'edit','id':'$b','spare':2$n,'grenades':$n", "'edit','id':'$b','loaded':$n$n",
                         "'edit','id':'$b','loaded':$n"}};
}

Plot skirmish_campaign() {
    return {"skirmish campaign",
            {"'new','scenario':'campaign'", "'players'"},
            {},
            {"'patrol','side':'red'", "'patrol','side':'blue'", "'begin'", "'end-phase'",
             "'retreat','side':'blue'", "'regroup'", "'send','side':'red','men':['R2','R3'],'to':[2$n,1$n]",
             "'march','side':'red'", "'amend','side':'red','id':'R2','name':'Name $n'",
             "'portray','ids':['R2'],'picture':'$i'", "'terrain','kind':'crater','points':[[2$n,1$n]]"},
            {"'amend','side':'blue','stores':{'smg_rounds':$n00,'grenades':3$n,'rifle_rounds':$n000}",
             "'edit','id':'B$n','spare':$n,'grenades':$n",
             "'send','side':'blue','men':['B$n'],'to':[2$n,1$n]"}};
}

Plot platoon() {
    const char* const blue_arrives_and_leaves =
        "'together','commands':[{'do':'place','id':'w$n$n','side':'blue',"
        "'kind':'figure','at':$p},{'do':'withdraw','side':'blue'}]";
    return {"platoon",
            Patterns{"'new','game':'platoon','size':[72,48]", "'campaign','plan':'generic'", "'muster'",
                     "'roll-off'", "'choose','choice':'attack','map':{'size':[72,48]}",
                     "'choose','choice':'fight'",
                     "'place','id':'base','side':'blue','kind':'jump-off','at':$p"} +
                placings,
            {"'figure'"},
            open_steps + Patterns{"'force-morale'", "'kill','id':'$a'", "'tally','side':'blue','points':$n",
                                  blue_arrives_and_leaves, "'phase'",
                                  "'move-men','moves':[{'id':'$a','to':$p},{'id':'$a','to':$p}]",
                                  "'deploy-support','side':'red','name':'Medic','at':$p,'anyway':true",
                                  "'support','side':'red','items':[{'name':'Medic','cost':1}],'anyway':true"},
            secret_steps +
                Patterns{"'support','side':'blue','items':[{'name':'Gun $n','cost':$n}],'anyway':true"}};
}

Plot battalion() {
    return {
        "battalion",
        table_of("battalion"),
        {"'men'", "'afv','armour':$n"},
        open_steps + Patterns{"'artillery','weapon':'field','at':$q,'template':{'round':20}",
                              "'artillery','weapon':'heavy','at':[3$n,14],'template':{'round':30}",
                              "'raise','side':'blue','at':[$n$n,2$n],'companies':1,'showing':'marker'",
                              "'raise','side':'blue','at':[$n$n,3$n],'companies':1",
                              "'raise','side':'red','at':[$n$n,3$n],'companies':1"},
        secret_steps +
            Patterns{"'raise','side':'blue','at':[$n$n,$n],'companies':1,'elements':1,'showing':'concealed'",
                     "'battery','side':'blue','name':'Battery $n','set':{'ammunition':$n}"}};
}

/// There every piece is a secret from the enemy, and so is all that the umpire draws once the battle has
/// begun.
Plot brigade() {
    return {
        "brigade",
        {"'new','game':'brigade','size':[2160,1440]",
         "'place','id':'r1','side':'red','kind':'hq','at':$p,'echelon':'brigade','played':true",
         "'place','id':'r2','side':'red','kind':'battery','at':$p,'off_map':true,'hq':'r1'",
         "'place','id':'b1','side':'blue','kind':'battery','at':$q,'off_map':true"},
        {"'hq'", "'dugout'"},
        {"'shoot','by':'r2','at':$q,'timing':'contingency'",
         "'shoot','by':'r2','at':$p,'from':'1$n:00','at_once':true", "'edit','id':'$r','name':'Name $n'",
         "'portray','ids':['$r'],'picture':'$i'", "'formation','side':'red','at':[$n00,1300]",
         "'send','from':'r1','to':'r2','text':'Stand by'", "'advance'", "'screen','shows':'map'"},
        secret_steps + Patterns{"'shoot','by':'b1','at':$q,'timing':'contingency','at_once':true",
                                "'shoot','by':'b1','at':$q,'timing':'contingency','at_once':true"},
        {"'terrain','kind':'trench','side':'blue','points':[$q,$q]", "'wire','side':'blue','points':[$q,$q]"},
        30};
}

} // namespace

std::vector<Plot> plots() {
    return {{"free", table_of("free"), {"'token'", "'marker'"}, open_steps, secret_steps},
            skirmish(false),
            skirmish(true),
            free_table_of_units(),
            skirmish_campaign(),
            platoon(),
            battalion(),
            brigade()};
}

} // namespace sandtable::testing
