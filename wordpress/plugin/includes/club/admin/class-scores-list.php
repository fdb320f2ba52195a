<?php

namespace GolfSolitaire;

defined( 'ABSPATH' ) || exit;

/** The table on the scores screen. */
final class Scores_List extends \WP_List_Table {
	const PAGE_SIZE = 50;

	private Selection $selection;

	public function __construct( Selection $selection ) {
		parent::__construct( array( 'plural' => SCORES_SCREEN ) );
		$this->selection = $selection;
	}

	public function prepare_items() {
		$this->set_pagination_args(
			array(
				'total_items' => $this->selection->count(),
				'per_page'    => self::PAGE_SIZE,
			)
		);
		$this->items = $this->selection->page( $this->get_pagenum(), self::PAGE_SIZE );
	}

	public function get_columns() {
		return array(
			'cb'      => '<input type="checkbox">',
			'name'    => __( 'Name', 'golf-solitaire' ),
			'day'     => __( 'Day', 'golf-solitaire' ),
			'series'  => __( 'Series', 'golf-solitaire' ),
			'strokes' => __( 'Strokes', 'golf-solitaire' ),
			'place'   => __( 'Place', 'golf-solitaire' ),
		);
	}

	public function no_items() {
		esc_html_e( 'No scores found.', 'golf-solitaire' );
	}

	protected function get_views() {
		$monday = monday_of( today_in( site_time_zone() ) );
		$week   = fn( $days ) => array(
			'from' => add_days( $monday, $days ),
			'to'   => add_days( $monday, $days + 6 ),
		);
		$link   = function ( string $label, array $query ): array {
			$url     = ( new Selection( $query ) )->address();
			$current = $url === $this->selection->address();
			return compact( 'url', 'label', 'current' );
		};
		return $this->get_views_links(
			array(
				'all'       => $link( __( 'All', 'golf-solitaire' ), array() ),
				'this-week' => $link( __( 'This week', 'golf-solitaire' ), $week( 0 ) ),
				'last-week' => $link( __( 'Last week', 'golf-solitaire' ), $week( -7 ) ),
			)
		);
	}

	protected function get_bulk_actions() {
		return array( 'remove' => __( 'Remove', 'golf-solitaire' ) );
	}

	protected function extra_tablenav( $which ) {
		if ( 'top' !== $which ) {
			return;
		}
		printf(
			'<div class="alignleft actions"><label>%s <input type="date" name="from" value="%s"></label> <label>%s <input type="date" name="to" value="%s"></label> %s</div>',
			esc_html__( 'From', 'golf-solitaire' ),
			esc_attr( $this->selection->from ?? '' ),
			esc_html__( 'To', 'golf-solitaire' ),
			esc_attr( $this->selection->to ?? '' ),
			// WordPress takes no bulk action when a button of this name is pressed.
			get_submit_button( __( 'Filter', 'golf-solitaire' ), '', 'filter_action', false )
		);
	}

	protected function column_cb( $score ) {
		return sprintf( '<input type="checkbox" name="ids[]" value="%d" aria-label="%s">', $score->id, escape( "$score->name, $score->day" ) );
	}

	protected function column_name( $score ) {
		$guest = $score->user_id ? '' : ' — ' . esc_html__( 'guest', 'golf-solitaire' );
		return sprintf( '<strong><bdi>%s</bdi></strong>%s', escape( $score->name ), $guest );
	}

	protected function column_series( $score ) {
		return escape( '' === $score->series ? __( 'The shared daily', 'golf-solitaire' ) : $score->series );
	}

	protected function column_place( $score ) {
		return $score->place ?? esc_html__( 'None: not the cards that most played', 'golf-solitaire' );
	}

	protected function column_default( $score, $column ) {
		return escape( $score->$column );
	}

	protected function handle_row_actions( $score, $column, $primary ) {
		if ( $column !== $primary ) {
			return '';
		}
		$link = sprintf(
			'<a href="%s" aria-label="%s">%s</a>',
			esc_url( action_address( $this->selection, 'remove', array( $score->id ) ) ),
			/* translators: 1: a player's name, 2: a date. */
			escape( sprintf( __( 'Remove the score of %1$s on %2$s', 'golf-solitaire' ), $score->name, $score->day ) ),
			esc_html__( 'Remove', 'golf-solitaire' )
		);
		return $this->row_actions( array( 'delete' => $link ), true );
	}
}
