<?php
/** Reads the values that go into a style attribute, where escaping alone would let CSS through. */

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** Listed, because a misspelt name would leave the table with no colour at all. */
const COLOUR_NAMES = 'aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond
	blue blueviolet brown burlywood cadetblue chartreuse chocolate coral cornflowerblue cornsilk
	crimson cyan darkblue darkcyan darkgoldenrod darkgray darkgreen darkgrey darkkhaki darkmagenta
	darkolivegreen darkorange darkorchid darkred darksalmon darkseagreen darkslateblue darkslategray
	darkslategrey darkturquoise darkviolet deeppink deepskyblue dimgray dimgrey dodgerblue firebrick
	floralwhite forestgreen fuchsia gainsboro ghostwhite gold goldenrod gray green greenyellow grey
	honeydew hotpink indianred indigo ivory khaki lavender lavenderblush lawngreen lemonchiffon
	lightblue lightcoral lightcyan lightgoldenrodyellow lightgray lightgreen lightgrey lightpink
	lightsalmon lightseagreen lightskyblue lightslategray lightslategrey lightsteelblue lightyellow
	lime limegreen linen magenta maroon mediumaquamarine mediumblue mediumorchid mediumpurple
	mediumseagreen mediumslateblue mediumspringgreen mediumturquoise mediumvioletred midnightblue
	mintcream mistyrose moccasin navajowhite navy oldlace olive olivedrab orange orangered orchid
	palegoldenrod palegreen paleturquoise palevioletred papayawhip peachpuff peru pink plum
	powderblue purple rebeccapurple red rosybrown royalblue saddlebrown salmon sandybrown seagreen
	seashell sienna silver skyblue slateblue slategray slategrey snow springgreen steelblue tan teal
	thistle tomato turquoise violet wheat white whitesmoke yellow yellowgreen';

function read_colour( string $text ): ?string {
	$text = strtolower( $text );
	if ( preg_match( '/^#?([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/D', $text, $hex ) ) {
		return "#$hex[1]";
	}
	$number      = '-?\d*\.?\d+(?:%|deg)?';
	$is_function = preg_match( "~^(?:rgb|hsl)a?\( *$number(?:(?: *[,/] *| +)$number){2,3} *\)$~D", $text );
	return $is_function || in_array( $text, preg_split( '/\s+/', COLOUR_NAMES ), true ) ? $text : null;
}

/** Every character that could end a url() or a declaration is percent-encoded. */
function read_address( string $address ): ?string {
	if ( ! preg_match( '~^(?:https?://|/)\S~i', $address ) ) {
		return null;
	}
	return preg_replace_callback( '~[^\w.:/?#@&=+,%-]~', fn( $byte ) => rawurlencode( $byte[0] ), $address );
}

function read_image( string $text ): ?string {
	$address = read_address( $text );
	// As &amp;, an ampersand would bring a semicolon, where wp_kses() ends the declaration.
	return $address ? 'url(' . str_replace( '&', '\26 ', $address ) . ')' : null;
}

/** Names are escaped and not quoted: a quote's entity has a semicolon too. */
function read_font( string $text ): ?string {
	$families = array();
	foreach ( explode( ',', $text ) as $family ) {
		if ( ! preg_match( '/^\s*["\'‘“]?([\p{L}\p{N}][\p{L}\p{M}\p{N} ._-]*?)["\'’”]?\s*$/uD', $family, $name ) ) {
			return null;
		}
		$families[] = preg_replace_callback( '/^\d|[ .]/', fn( $sign ) => sprintf( '\\%x ', ord( $sign[0] ) ), $name[1] );
	}
	return implode( ',', $families );
}

/** A bare number is pixels. */
function read_height( string $text ): ?string {
	if ( ! preg_match( '/^([1-9]\d{0,3}(?:\.\d+)?) ?(px|r?em|[sd]?vh)?$/iD', $text, $height ) ) {
		return null;
	}
	return $height[1] . ( $height[2] ?? 'px' );
}
